import { Component, type ReactNode } from 'react';
import styles from './crash-boundary.module.css';

/** Mostly reached when a part of the app cannot be fetched: offline, or just after a deploy. */
export class CrashBoundary extends Component<{ children: ReactNode }, { crashed: boolean }> {
  override state = { crashed: false };

  static getDerivedStateFromError() {
    return { crashed: true };
  }

  override render() {
    if (!this.state.crashed) return this.props.children;
    return (
      <main className={styles.crash}>
        <h1>Diese Seite konnte nicht geladen werden</h1>
        <p>Bitte prüfen Sie Ihre Internetverbindung und laden Sie die Seite noch einmal.</p>
        <button type="button" onClick={() => location.reload()}>
          Seite neu laden
        </button>
      </main>
    );
  }
}

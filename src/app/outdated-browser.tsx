import styles from './crash-boundary.module.css';

/** Lookbehind is the newest thing in the back office that cannot be supplied afterwards. */
export function runsBackOffice(): boolean {
  try {
    return new RegExp('(?<=a)b').test('ab');
  } catch {
    return false;
  }
}

export function OutdatedBrowser() {
  return (
    <main className={styles.crash}>
      <h1>Dieser Browser ist für die Verwaltung zu alt</h1>
      <p>
        Sie braucht iOS oder Safari 16.4 oder neuer. Bitte aktualisieren Sie Ihr Gerät
        (Einstellungen → Allgemein → Softwareupdate) oder nehmen Sie ein anderes. Ihre Website und
        die Seiten Ihrer Gäste funktionieren auch hier.
      </p>
    </main>
  );
}

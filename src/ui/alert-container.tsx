import { X } from 'lucide-react';
import { useSyncExternalStore } from 'react';
import styles from './alert-container.module.css';
import { alerts, currentAlerts, subscribeToAlerts } from './alerts';

/** No z-index reaches above a modal dialog; the popover shown last does. */
function raiseAboveDialogs(stack: HTMLElement | null): void {
  if (!stack?.showPopover) return;
  stack.popover = 'manual';
  stack.togglePopover(false);
  stack.showPopover();
}

export function AlertContainer() {
  const shown = useSyncExternalStore(subscribeToAlerts, currentAlerts, currentAlerts);
  const positions = [...new Set(shown.map(({ position }) => position))];
  return (
    <div aria-live="polite">
      {positions.map((position) => (
        <div
          key={position} // A new function on each render, so that each new alert raises its stack again.
          ref={(stack) => raiseAboveDialogs(stack)}
          className={styles.stack}
          data-position={position}
        >
          {shown
            .filter((alert) => alert.position === position)
            .map(({ id, type, message, closable }) => (
              <div
                key={id}
                className={styles.alert}
                data-type={type}
                role={type === 'error' ? 'alert' : 'status'}
              >
                <p>{message}</p>
                {closable && (
                  <button
                    type="button"
                    aria-label="Meldung schließen"
                    onClick={() => alerts.remove(id)}
                  >
                    <X size={18} />
                  </button>
                )}
              </div>
            ))}
        </div>
      ))}
    </div>
  );
}

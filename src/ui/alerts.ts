export type AlertType = 'success' | 'error' | 'warning' | 'info';
export type AlertPosition = 'top-right' | 'top-center' | 'bottom-right' | 'bottom-center';

export interface Alert {
  id: number;
  message: string;
  type: AlertType;
  /** Milliseconds; 0 keeps the alert until it is removed. */
  duration: number;
  closable: boolean;
  position: AlertPosition;
  timestamp: number;
}

type AlertOptions = Partial<Pick<Alert, 'duration' | 'closable' | 'position'>>;

const DURATIONS: Record<AlertType, number> = {
  success: 5000,
  info: 5000,
  warning: 6000,
  error: 8000,
};

const listeners = new Set<() => void>();
let shown: readonly Alert[] = [];
let lastId = 0;

function publish(next: readonly Alert[]): void {
  shown = next;
  listeners.forEach((listener) => listener());
}

const remove = (id: number): void => publish(shown.filter((alert) => alert.id !== id));

function show(type: AlertType, message: string, options?: AlertOptions): number {
  const alert: Alert = {
    id: ++lastId,
    message,
    type,
    duration: DURATIONS[type],
    closable: true,
    position: 'top-right',
    timestamp: Date.now(),
    ...options,
  };
  // A repeated message replaces its twin instead of piling up.
  publish([...shown.filter((other) => other.message !== message), alert]);
  if (alert.duration > 0) setTimeout(() => remove(alert.id), alert.duration);
  return alert.id;
}

/** Short messages over any page. Each call returns the id that `remove` takes. */
export const alerts = {
  success: (message: string, options?: AlertOptions) => show('success', message, options),
  error: (message: string, options?: AlertOptions) => show('error', message, options),
  warning: (message: string, options?: AlertOptions) => show('warning', message, options),
  info: (message: string, options?: AlertOptions) => show('info', message, options),
  remove,
  clear: () => publish([]),
};

export const currentAlerts = (): readonly Alert[] => shown;

export function subscribeToAlerts(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

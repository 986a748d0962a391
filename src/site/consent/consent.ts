import { useSyncExternalStore } from 'react';

const KEY = 'cookieConsent';

export interface Consent {
  essential: true;
  analytics: boolean;
  timestamp: string;
}

function readStored(): Consent | undefined {
  try {
    const stored = JSON.parse(localStorage.getItem(KEY) ?? 'null') as Consent | null;
    return typeof stored?.analytics === 'boolean' ? stored : undefined;
  } catch {
    // Blocked storage or a damaged value: the visitor is asked again.
    return undefined;
  }
}

const listeners = new Set<() => void>();
let current = typeof window === 'undefined' ? undefined : readStored();

function publish(consent: Consent | undefined): void {
  current = consent;
  listeners.forEach((listener) => listener());
}

function subscribe(listener: () => void): () => void {
  // A choice withdrawn in another tab counts here at once.
  const reread = () => publish(readStored());
  listeners.add(listener);
  addEventListener('storage', reread);
  return () => {
    listeners.delete(listener);
    removeEventListener('storage', reread);
  };
}

function store(write: () => void): void {
  try {
    write();
  } catch (error) {
    console.warn('The browser does not store the consent; it lasts for this visit.', error);
  }
}

export function saveConsent(analytics: boolean): void {
  const consent: Consent = { essential: true, analytics, timestamp: new Date().toISOString() };
  store(() => localStorage.setItem(KEY, JSON.stringify(consent)));
  publish(consent);
}

export function resetConsent(): void {
  store(() => localStorage.removeItem(KEY));
  location.reload();
}

export const useConsent = (): Consent | undefined =>
  useSyncExternalStore(
    subscribe,
    () => current,
    () => undefined,
  );

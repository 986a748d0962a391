export const DELIVERY_STATE_LABELS = {
  WAITING: 'Wartet auf Versand',
  SENT: 'Gesendet',
  FAILED: 'Nicht gesendet',
  UNKNOWN: 'Versand unklar',
} as const;
export type DeliveryState = keyof typeof DELIVERY_STATE_LABELS;

/** How long the schedule tries by itself. Whether a later mail still fits is the hosts' call. */
export const RETRY_HOURS = 24;
/** How long a sent mail can be sent again. Servers return one after five days at most. */
export const KEEP_LETTER_DAYS = 14;

/** The problem of a mail that only an admin's word on its address lets go. */
export const UNCONFIRMED_ADDRESS =
  'Ein Helfer hat den Empfänger geändert. Link und Schlüsselcode gehen erst hinaus, wenn ein Administrator die Adresse bestätigt.';

export interface Delivery {
  state: DeliveryState;
  /** In German, why it is not sent. */
  problem?: string | null;
}

const NEXT_STEP = {
  WAITING: 'Der Versand wird automatisch wiederholt.',
  FAILED: 'Sie finden die Nachricht unter „Heute“.',
  UNKNOWN: 'Damit sie nicht doppelt ankommt, geht sie nur unter „Heute“ noch einmal hinaus.',
};

/** For the host who caused a mail: what happened, and what comes next. Undefined if it is sent. */
export function deliveryWarning({ state, problem }: Delivery, what: string): string | undefined {
  if (state === 'SENT') return undefined;
  const fact =
    state === 'UNKNOWN' ? `Ob ${what} hinausging, ist unklar.` : `${what} ging nicht hinaus.`;
  const sentences = [fact, problem, NEXT_STEP[state]].filter(Boolean).join(' ');
  return sentences.charAt(0).toUpperCase() + sentences.slice(1);
}

import { deliveryWarning } from '#domain/outbox/delivery';
import type { Transaction } from '../transaction';
import { attempt } from './attempt';
import type { Outcome } from './carry';

/** Once `transact` has returned, `outcome` says how the first try went. */
export interface Queued {
  /** For a mail, also the id of its timeline entry. */
  id: string;
  outcome: Outcome;
  /** Nothing was recorded, so "Heute" will not show it. */
  lacksAddress?: boolean;
}

export function tryAfterCommit(tx: Transaction, id: string): Queued {
  const queued: Queued = { id, outcome: { state: 'WAITING' } };
  tx.afterCommit(async () => {
    queued.outcome = await attempt(id);
  });
  return queued;
}

export const withoutAddress = (id: string): Queued => ({
  id,
  outcome: { state: 'FAILED' },
  lacksAddress: true,
});

const NO_ADDRESS =
  'Die E-Mail an den Gast ging nicht hinaus: Der Kontakt hat keine E-Mail-Adresse. Bitte geben Sie ihm auf anderem Weg Bescheid.';

/** For an operation's `notices`: nothing if the mail is sent, or if there was none. */
export function mailWarnings(mail: Queued | undefined): string[] {
  if (mail?.lacksAddress) return [NO_ADDRESS];
  const warning = mail && deliveryWarning(mail.outcome, 'die E-Mail an den Gast');
  return warning ? [warning] : [];
}

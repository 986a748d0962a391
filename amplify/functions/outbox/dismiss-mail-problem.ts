import { Refusal } from '#domain/refusal';
import { isBeingTried } from '../../shared/outbox/attempt';
import { closeMailProblem } from '../../shared/outbox/mail-problem';
import { storeEntry } from '../../shared/outbox/store-entry';
import { requireAdmin, type Operation } from '../../shared/resolver';
import { transact } from '../../shared/transact';

export const dismissMailProblem: Operation<'dismissMailProblem'> = ({ id }, caller) =>
  transact(async (tx) => {
    await closeMailProblem(tx, id);
    const entry = await tx.get('OutboxEntry', id);
    if (!entry?.openSince) return true;
    // Only who may send a mail may decide against it.
    requireAdmin(caller);
    if (isBeingTried(entry, tx.now))
      throw new Refusal('BUSY', 'Diese Nachricht wird gerade gesendet. Bitte warten Sie kurz.');
    const state = entry.state === 'WAITING' ? 'FAILED' : entry.state;
    await storeEntry(tx, { ...entry, state, openSince: null, canResend: false });
    return true;
  });

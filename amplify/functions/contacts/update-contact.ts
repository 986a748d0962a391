import { contactChangesSchema, wishProblem } from '#domain/contacts/contact-input';
import { addressesOf } from '#domain/contacts/same-person';
import { isSameWish } from '#domain/contacts/wish';
import { normaliseAddress } from '#domain/input/email-address';
import { namedFields, parseInput } from '#domain/input/parse-input';
import { Refusal } from '#domain/refusal';
import type { Row } from '../../data/rows';
import { requireContact } from '../../shared/contacts/add-contact';
import { moveAddress } from '../../shared/contacts/contact-addresses';
import type { Operation } from '../../shared/resolver';
import { requireVersion, transact } from '../../shared/transact';

const WISH_FIELDS = ['checkInDate', 'checkOutDate', 'guestCount', 'childAges'];
const MOST_DISTINCT = 50;

/** An address that becomes the main one changes places with it. */
function otherEmailsAfter(before: Row<'Contact'>, email?: string | null, dropped?: string | null) {
  const others = before.otherEmails ?? [];
  const kept = email && others.includes(email) ? addressesOf(before) : others;
  const left = kept.filter((other) => other !== email && other !== normaliseAddress(dropped ?? ''));
  return left.length > 0 ? left : null;
}

export const updateContact: Operation<'updateContact'> = async ({ input }, caller) => {
  const changes = namedFields(parseInput(contactChangesSchema, input));
  return transact(async (tx) => {
    const before = await requireContact(tx, input.id);
    requireVersion(before, input.version);
    const after = { ...before, ...changes };
    // The ages came with an earlier party, which a smaller one cannot be.
    const outgrown = (before.childAges?.length ?? 0) > (changes.guestCount ?? Infinity);
    if (outgrown && !('childAges' in changes)) after.childAges = null;
    const problem = WISH_FIELDS.some((name) => name in changes) && wishProblem(after);
    if (problem) throw new Refusal('INVALID', problem.message);

    after.otherEmails = otherEmailsAfter(before, after.email, input.dropEmail);
    const [had, has] = [addressesOf(before), addressesOf(after)];
    for (const address of had)
      if (!has.includes(address)) await moveAddress(tx, before.id, address, null);
    for (const address of has)
      if (!had.includes(address)) await moveAddress(tx, before.id, null, address);
    const distinct = await tx.get('Contact', input.distinctFrom ?? '');
    if (distinct)
      after.distinctIds = [...new Set([...(before.distinctIds ?? []), distinct.id])].slice(
        -MOST_DISTINCT,
      );
    if (normaliseAddress(after.email ?? '') !== normaliseAddress(before.email ?? ''))
      after.emailUnconfirmed = !caller.isAdmin || null;
    const edited = Object.keys(changes).length > 0;
    // A known guest who calls is entered by this status, and awaits an answer like any other.
    const enquires = after.status === 'ANFRAGE' && before.status !== 'ANFRAGE';
    const awaiting = before.awaitingReplySince ?? (enquires ? tx.now.toISOString() : null);
    return tx.put('Contact', {
      ...after,
      wishEdited: !isSameWish(before, after) || before.wishEdited,
      awaitingReplySince: input.answered ? null : awaiting,
      version: before.version + (edited ? 1 : 0),
    });
  });
};

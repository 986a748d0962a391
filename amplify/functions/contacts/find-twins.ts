import { likenessOf } from '#domain/contacts/same-person';
import { LIMITS } from '#domain/limits';
import { ALL, type Row } from '../../data/rows';
import type { Operation } from '../../shared/resolver';
import { getRow, getRows, queryRows } from '../../shared/tables';

const MOST_TWINS = 5;
const MOST_CANDIDATES = 100;

const idsOf = ({ id, mergedIds }: Row<'Contact'>) => [id, ...(mergedIds ?? [])];
const tellsApart = (one: Row<'Contact'>, other: Row<'Contact'>) =>
  idsOf(other).some((id) => one.distinctIds?.includes(id));

/** The likeliest first. With an `id`, none that the hosts have told apart from that contact. */
export const findContactTwins: Operation<'findContactTwins'> = async ({ input }) => {
  const [outlines, stored] = await Promise.all([
    queryRows('Contact', { index: 'byChange', key: ['listKey', ALL], descending: true }),
    getRow('Contact', input.id ?? ''),
  ]);
  const typed = [input.firstName, input.lastName, input.phone, input.email];
  const [firstName, lastName, phone, email] = typed.map((text) => text?.slice(0, LIMITS.email));
  const person = { firstName, lastName, phone, email, otherEmails: stored?.otherEmails };
  const ids = outlines
    .filter((outline) => outline.id !== input.id && likenessOf(person, outline).length > 0)
    .map(({ id }) => id);
  // By key, since the index is narrow and may still show a contact that was just merged.
  return (await getRows('Contact', ids.slice(0, MOST_CANDIDATES)))
    .filter(({ deletingSince, mergingInto }) => !deletingSince && !mergingInto)
    .filter((twin) => !stored || !(tellsApart(stored, twin) || tellsApart(twin, stored)))
    .map((twin) => ({ ...twin, likeness: likenessOf(person, twin) }))
    .filter(({ likeness }) => likeness.length > 0)
    .sort((a, b) => b.likeness.length - a.likeness.length || a.createdAt.localeCompare(b.createdAt))
    .slice(0, MOST_TWINS);
};

import { likenessOf } from '#domain/contacts/same-person';
import { LIMITS } from '#domain/limits';
import type { Operation } from '../../shared/resolver';
import { allRows } from '../../shared/tables';

const MOST_TWINS = 5;

/** The likeliest first. With an `id`, none that the hosts have told apart from that contact. */
export const findContactTwins: Operation<'findContactTwins'> = async ({ input }) => {
  const contacts = await allRows('Contact');
  const stored = contacts.find(({ id }) => id === input.id);
  const [firstName, lastName, phone, email] = [
    input.firstName,
    input.lastName,
    input.phone,
    input.email,
  ].map((typed) => typed?.slice(0, LIMITS.email));
  const person = { firstName, lastName, phone, email, otherEmails: stored?.otherEmails };
  const ownIds = [input.id, ...(stored?.mergedIds ?? [])];
  return contacts
    .filter(
      ({ id, deletingSince, mergingInto }) => id !== input.id && !deletingSince && !mergingInto,
    )
    .map((contact) => ({ ...contact, likeness: likenessOf(person, contact) }))
    .filter(
      ({ id, likeness, distinctIds, mergedIds }) =>
        likeness.length > 0 &&
        !distinctIds?.some((other) => ownIds.includes(other)) &&
        ![id, ...(mergedIds ?? [])].some((other) => stored?.distinctIds?.includes(other)),
    )
    .sort((a, b) => b.likeness.length - a.likeness.length || a.createdAt.localeCompare(b.createdAt))
    .slice(0, MOST_TWINS);
};

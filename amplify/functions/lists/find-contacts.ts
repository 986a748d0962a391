import { filterFrom, passesFilter } from '#domain/contacts/contact-filter';
import { searchFor, searchTextOf } from '#domain/contacts/contact-search';
import { unreadCount } from '#domain/contacts/unread';
import { parseInput } from '#domain/input/parse-input';
import { listInput } from '#domain/search/list-input';
import { findContactByAddress } from '../../shared/contacts/contact-addresses';
import { userStatusId } from '../../shared/contacts/user-status-id';
import { reportFailure } from '../../shared/report-failure';
import type { Operation } from '../../shared/resolver';
import { getRows, queryRows } from '../../shared/tables';
import { Transaction } from '../../shared/transaction';
import { contactsByChange, type ContactOutline } from './outlines';
import { totalsOf } from './totals';

/** What a glance reads, and one batch of keys holds. */
const RECENT = 100;

/** The recent ones by key: the user has just come back from one, and the index may not know yet. */
async function readCounts(userId: string, contacts: readonly ContactOutline[]) {
  const written = contacts.filter(({ incomingCount }) => incomingCount > 0);
  const ids = written.slice(0, RECENT).map(({ id }) => userStatusId(userId, id));
  const statuses = await Promise.all([
    written.length > RECENT
      ? queryRows('ContactUserStatus', { index: 'byUser', key: ['userId', userId] })
      : [],
    getRows('ContactUserStatus', ids),
  ]);
  return new Map(statuses.flat().map(({ contactId, readCount }) => [contactId, readCount]));
}

/** Unread first, then the latest change. */
export const findContacts: Operation<'findContacts'> = async (args, { userId = '' }) => {
  const { search, limit } = parseInput(listInput, args);
  const filter = filterFrom(args.filter ?? []);
  // Whoever looks for a name wants last year's guest too, unless a card says otherwise.
  const scope = search && filter.length === 0 ? 'all' : filter;

  const { rows: contacts, isAll } = await contactsByChange(args.glance ? RECENT : undefined);
  const matches = searchFor(search);
  const found = search ? contacts.filter((contact) => matches(searchTextOf(contact))) : contacts;
  // Without the read state, every message counts as unread: no guest is hidden.
  const counts = await readCounts(userId, found).catch((error: unknown) =>
    reportFailure('Reading the read state', error),
  );
  const shown = found
    .map((row) => ({ ...row, unread: unreadCount(row.incomingCount, counts?.get(row.id)) }))
    .filter((row) => passesFilter(row, scope))
    .sort((a, b) => Math.sign(b.unread) - Math.sign(a.unread));
  return {
    rows: shown.slice(0, limit),
    totals: isAll ? totalsOf(contacts, shown.length) : null,
    lacksReadState: !counts,
  };
};

export const getContactByAddress: Operation<'getContactByAddress'> = async ({ address }) =>
  (await findContactByAddress(new Transaction(), address)) ?? null;

import { DIRECTION_LABELS, type Direction } from '#domain/contacts/contact-values';
import { parseInput } from '#domain/input/parse-input';
import { keysOf } from '#domain/keys-of';
import { FIRST_ROWS, searchField } from '#domain/search/list-input';
import { excerptOf, messageTextOf } from '#domain/search/message-text';
import { mayHold, spansLeft, type TimeSpan } from '#domain/search/sieve';
import { holdsWords, wordsOf, type Words } from '#domain/search/spellings';
import type { Operation } from '../../shared/resolver';
import { allRows, getRows } from '../../shared/tables';
import { instantOf, messagesByChange } from './outlines';

/** Then the hits so far are shown, and the browser asks for the rest. */
const PATIENCE_MS = 2000;
const END_OF_TIME = '9999-12-31T00:00:00.000Z';

interface Search {
  words: Words;
  onlyMails: boolean;
}

/** Stops only between two instants, so that `unread`, where it goes on, splits no instant's messages. */
async function walk(direction: Direction, spans: readonly TimeSpan[], search: Search) {
  const deadline = performance.now() + PATIENCE_MS;
  const hits: { id: string; time: number }[] = [];
  let last: number | undefined;
  for (const span of spans) {
    for await (const message of messagesByChange(direction, span)) {
      const time = Date.parse(message.updatedAt);
      const hasEnough = hits.length >= FIRST_ROWS || performance.now() > deadline;
      if (hasEnough && last !== undefined && time < last) return { hits, unread: time };
      last = time;
      if (search.onlyMails && !message.mailboxKey) continue;
      if (holdsWords(messageTextOf(message), search.words)) hits.push({ id: message.id, time });
    }
  }
  return { hits, unread: 0 };
}

async function listed(ids: readonly string[], words: Words) {
  const messages = await getRows('ContactCommunication', ids);
  const contactIds = messages.flatMap(({ contactId }) => contactId ?? []);
  const contacts = new Map((await getRows('Contact', contactIds)).map((row) => [row.id, row]));
  // Without the bodies, which could outgrow a function's answer.
  return messages.map(({ content, emailBodyText, emailBodyHtml, searchText, ...message }) => ({
    ...message,
    excerpt: excerptOf(content, words),
    contact: contacts.get(message.contactId ?? ''),
  }));
}

/** Mails, enquiries, calls and notes, by their latest change. */
export const findMessages: Operation<'findMessages'> = async (args) => {
  const words = wordsOf(parseInput(searchField, args.search));
  if (words.length === 0) return { rows: [] };
  const whole = { from: 0, to: Date.parse(args.until ?? END_OF_TIME) };
  const without = (await allRows('MessageSieve')).filter(
    ({ base64 }) => !mayHold(Buffer.from(base64, 'base64'), words),
  );

  const walks = await Promise.all(
    (args.direction ? [args.direction] : keysOf(DIRECTION_LABELS)).map((direction) => {
      const skipped = without
        .filter((sieve) => sieve.direction === direction)
        .map(({ from, to }) => ({ from: Date.parse(from), to: Date.parse(to) }));
      const search = { words, onlyMails: args.onlyMails ?? false };
      return walk(direction, spansLeft(whole, skipped), search);
    }),
  );
  // What one direction found beyond the other's end comes again with the next answer.
  const unread = Math.max(...walks.map((done) => done.unread));
  const ids = walks
    .flatMap(({ hits }) => hits.filter(({ time }) => time > unread))
    .sort((a, b) => b.time - a.time)
    .map(({ id }) => id);
  return { rows: await listed(ids, words), next: unread ? instantOf(unread) : null };
};

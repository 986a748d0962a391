import { DIRECTION_LABELS, type Direction } from '#domain/contacts/contact-values';
import { HOUR_MS } from '#domain/days/durations';
import { keysOf } from '#domain/keys-of';
import { messageTextOf } from '#domain/search/message-text';
import { sieveOf } from '#domain/search/sieve';
import { allRows } from '../../shared/tables';
import { deleteRows, transact } from '../../shared/transact';
import { instantOf, messagesByChange } from './outlines';

const MESSAGES_PER_SIEVE = 200;

/** Their spans join without a gap. The oldest messages, too few for a sieve, stay without one. */
async function* sievesOf(direction: Direction, until: number) {
  let [from, to] = [until, until];
  let texts: string[] = [];
  for await (const message of messagesByChange(direction, { from: 0, to: until })) {
    const time = Date.parse(message.updatedAt);
    if (texts.length >= MESSAGES_PER_SIEVE && time < from) {
      const base64 = Buffer.from(sieveOf(texts)).toString('base64');
      yield { direction, from: instantOf(from), to: instantOf(to), base64 };
      to = from - 1;
      texts = [];
    }
    from = time;
    texts.push(messageTextOf(message));
  }
}

/**
 * Every write gives a message the present time, so a span of the past only ever loses messages: a
 * sieve stays true, beside older and newer ones too. All are made anew, so that none outlives an
 * erased guest's words by more than a day.
 */
export async function renewSieves(): Promise<void> {
  // By then every write has ended and reached the index.
  const until = Date.now() - HOUR_MS;
  const outdated = new Set((await allRows('MessageSieve')).map(({ id }) => id));
  for (const direction of keysOf(DIRECTION_LABELS)) {
    let count = 0;
    for await (const sieve of sievesOf(direction, until)) {
      const id = `${direction}/${++count}`;
      outdated.delete(id);
      await transact(async (tx) => {
        await tx.get('MessageSieve', id);
        tx.put('MessageSieve', { ...sieve, id });
      });
    }
  }
  await deleteRows('MessageSieve', [...outdated]);
}

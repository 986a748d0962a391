import fc from 'fast-check';
import { expect, test } from 'vitest';
import { searchable } from '../mail/stored-mail';
import { excerptOf, messageTextOf } from './message-text';
import { mayHold, sieveOf, spansLeft } from './sieve';
import { holdsWords, inAllSpellings, wordsOf } from './spellings';

test.each([
  ['Muller', 'Grüße, Müller'],
  ['Mueller', 'Grüße, Müller'],
  ['MÜLLER grusse', 'Grüße, Müller'],
  ['Müller', 'Gruesse, Mueller'],
  ['gunes', 'Familie Güneş'],
  ['3.7.', 'ab dem 3.7.2027'],
])('"%s" finds a mail and a note that say "%s"', (typed, content) => {
  for (const message of [{ content }, { content, searchText: searchable(content) }])
    expect(holdsWords(messageTextOf(message), wordsOf(typed))).toBe(true);
});

test('a sieve never holds back a search that one of its texts would answer', () => {
  const text = fc.string({ unit: fc.constantFrom(...'aeouüÜßéş ,.’1😀¨'), maxLength: 40 });
  fc.assert(
    fc.property(text, text, text, text, (before, typed, after, other) => {
      const texts = [before + typed + after, other].map(inAllSpellings);
      fc.pre(holdsWords(texts[0], wordsOf(typed)));
      return mayHold(sieveOf(texts), wordsOf(typed));
    }),
    { seed: 3, numRuns: 500 },
  );
});

test('a sieve holds back nearly every word that its texts lack', () => {
  const words = fc.sample(fc.stringMatching(/^[a-z]{7,10}$/), { seed: 1, numRuns: 3000 });
  const sieve = sieveOf(words.slice(0, 2000));
  expect(words.slice(2000).filter((word) => mayHold(sieve, [[word]])).length).toBeLessThan(20);
});

test('what is left holds each instant that no span skips, once and the latest first', () => {
  const span = fc.tuple(fc.nat(30), fc.nat(9)).map(([from, more]) => ({ from, to: from + more }));
  const instants = ({ from, to }) => Array.from({ length: to - from + 1 }, (_, n) => to - n);
  fc.assert(
    fc.property(span, fc.array(span, { maxLength: 5 }), (whole, skipped) => {
      const gone = skipped.flatMap(instants);
      expect(spansLeft(whole, skipped).flatMap(instants)).toEqual(
        instants(whole).filter((instant) => !gone.includes(instant)),
      );
    }),
    { seed: 2 },
  );
});

test('an excerpt shows the place of the hit, or else the beginning', () => {
  const content = `${'Moin '.repeat(50)}wir sind die Müllers.\nBis bald`;
  expect(excerptOf(content, wordsOf('muller'))).toBe('… Moin Moin wir sind die Müllers. Bis bald');
  expect(excerptOf(content, wordsOf('anna'))).toBe(`${'Moin '.repeat(28)} …`);
});

import { describe, expect, it } from 'vitest';
import { findWish } from '#domain/wishes/find-stay';
import { readCases } from './read-cases';

const cases = readCases('stays.json', []);

describe.skipIf(cases.length === 0)('the stay and party in a text', () => {
  it.each(cases)('are read from $text', ({ today, text, ...expected }) => {
    const wish = findWish({ subject: '', text }, today);
    const answer = { ...wish, childAges: wish.childAges.length > 0 ? wish.childAges : null };
    const given = Object.keys(expected).map((key) => [key, answer[key] ?? null]);
    expect(Object.fromEntries(given)).toEqual(expected);
  });
});

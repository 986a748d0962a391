import { expect, test } from 'vitest';
import { changedPaths, pickPaths, withChanges } from './field-paths';

test.each([
  ['another order of keys', { mail: { a: 1, b: 2 } }, { mail: { b: 2, a: 1 } }, []],
  ['another order within a list', { s: [{ a: 1, b: 2 }] }, { s: [{ b: 2, a: 1 }] }, []],
  ['kinds of nothing', { a: '', b: null, c: [] }, { a: null, c: null, d: '' }, []],
  ['zero and false', { a: null, b: '' }, { a: 0, b: false }, ['a', 'b']],
  ['a nested field', { mail: { a: 1, b: 2 } }, { mail: { a: 1, b: 3 } }, ['mail.b']],
  ['an item of a list', { ages: [3, 5] }, { ages: [3, 6] }, ['ages']],
  ['a longer list', { ages: [3] }, { ages: [3, null] }, ['ages']],
  ['a field that is gone', { a: 1 }, {}, ['a']],
])('%s: the changed fields are found', (_, before, after, paths) => {
  expect(changedPaths(before, after)).toEqual(paths);
});

test('picked fields keep their nesting, and one without a value is cleared', () => {
  const record = { mail: { a: 1, b: 2, c: 3 }, days: 4 };
  expect(pickPaths(record, ['mail.a', 'mail.c', 'note'])).toEqual({
    mail: { a: 1, c: 3 },
    note: null,
  });
});

test('changes reach into objects, replace lists, and leave the record alone', () => {
  const record = { mail: { a: 1, b: 2 }, ages: [3, 5] };
  expect(withChanges(record, { mail: { b: null }, ages: [7] })).toEqual({
    mail: { a: 1, b: null },
    ages: [7],
  });
  expect(record).toEqual({ mail: { a: 1, b: 2 }, ages: [3, 5] });
});

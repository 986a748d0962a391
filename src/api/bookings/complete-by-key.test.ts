import { expect, test } from 'vitest';
import { completeByKey } from './complete-by-key';

test('rows that a lagging index lacks are read by key, and deleted ones are left out', async () => {
  const asked = [];
  const rows = await completeByKey(
    ['old', 'new', 'gone'],
    [{ id: 'deleted' }, { id: 'old' }],
    async (id) => {
      asked.push(id);
      return id === 'new' ? { id } : null;
    },
  );
  expect(rows).toEqual([{ id: 'old' }, { id: 'new' }]);
  expect(asked).toEqual(['new', 'gone']);
});

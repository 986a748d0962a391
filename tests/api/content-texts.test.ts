import { expect, test } from 'vitest';
import { TERMS } from '#domain/texts/defaults/terms';
import { useBackend } from '../support/backend';

const backend = await useBackend();
const { editor, visitor } = backend;

const save = (input) => editor.call('saveSiteText', { input });
const bodyOf = async (id) => (await visitor.call('getSiteText', { id }))?.body;

test('every version of the terms is kept in full, also the built-in one', async () => {
  await save({ id: 'agb', body: 'Anzahlung: {{anzahlung}}', version: 0 });
  expect((await save({ id: 'agb', body: 'Anzahlung: {{anzahlung}}\r\n' })).version).toBe(1);
  await expect(save({ id: 'agb', body: 'Veraltet', version: 0 })).rejects.toThrow('[STALE]');
  expect(await save({ id: 'agb', body: null })).toMatchObject({ body: null, version: 2 });
  expect(await Promise.all(['agb@0', 'agb@1', 'agb@2'].map(bodyOf))).toEqual([
    TERMS,
    'Anzahlung: {{anzahlung}}',
    TERMS,
  ]);
});

test('built-in terms that a release has reworded become a new version', async () => {
  await backend.table('SiteText').put([{ id: 'agb@2', version: 2, body: 'Alter Wortlaut' }]);
  await backend.runSchedule('content');
  expect((await visitor.call('getSiteText', { id: 'agb' })).version).toBe(3);
  expect(await Promise.all(['agb@2', 'agb@3'].map(bodyOf))).toEqual(['Alter Wortlaut', TERMS]);
});

test.each([
  ['a kept version', { id: 'agb@1', body: 'Anders' }, 'Diese Seite gibt es nicht'],
  ['an unknown placeholder', { id: 'links', body: '{{preiss}}' }, '{{preiss}}'],
  ['an endless text', { id: 'links', body: 'a'.repeat(50_001) }, '50.000 Zeichen'],
])('%s cannot be saved', async (_, input, message) => {
  await expect(save(input)).rejects.toThrow(message);
});

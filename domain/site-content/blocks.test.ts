import { expect, test } from 'vitest';
import { DRAWING, NO_PICTURE, wordsOf } from '../blocks/block';
import { pictureOf, standInsAmong } from '../blocks/block-pictures';
import { HOME } from '../blocks/pages/home';
import { editsSetting } from './block-settings';

const { schema } = editsSetting({ key: 'home', label: '', path: '/', blocks: Object.values(HOME) });

test('only what differs from the default is stored, and an emptied text is a difference', () => {
  const welcome = { title: HOME.welcome.title, text: ' ', isHidden: false };
  const stored = schema.parse({ welcome, reasons: { picture: 'a' }, unknown: { text: 'x' } });
  expect(JSON.stringify(stored)).toBe('{"welcome":{"text":""}}');
});

test.each([{ text: '{{preis}}' }, { title: '{{checkin}}' }, { text: 'x'.repeat(3001) }, 'Moin'])(
  'a block that could not be shown is refused (%#)',
  (welcome) => {
    expect(schema.safeParse({ welcome }).success).toBe(false);
  },
);

test('a page keeps its main heading when its banner is emptied or hidden', () => {
  expect(wordsOf(HOME.banner, { title: '', isHidden: true })).toEqual({
    kicker: '',
    title: 'Lüttje Koje',
    text: '',
  });
});

test.each([
  [{}, true, 'deich'],
  [{}, false, undefined],
  [{ picture: DRAWING }, false, 'deich'],
  [{ picture: NO_PICTURE }, true, undefined],
  [{ picture: 'a' }, true, 'photo a'],
  [{ picture: 'deleted' }, false, undefined],
  [{ picture: 'a', isHidden: true }, true, undefined],
])('with %j and drawings %s the picture is %s', (edit, showsDrawings, shown) => {
  const stock = { photos: { a: 'photo a' }, standIns: {}, showsDrawings };
  expect(pictureOf(HOME.welcome, edit, stock, (name): string => name)).toBe(shown);
});

test('photos stand in for moods once each, and for a room only as its main image', () => {
  const photos = [
    { id: 'we', category: 'PROPERTY', isHostsPhoto: true },
    { id: 'house', category: 'PROPERTY' },
    { id: 'placed', category: 'SURROUNDINGS' },
    { id: 'sea', category: 'SURROUNDINGS' },
    { id: 'room', category: 'ROOMS' },
    { id: 'bath', aboutPageSection: 'BATHROOM', isAboutPageHighlight: true },
  ] as const;
  expect(standInsAmong(photos, ['placed'])).toEqual({
    home: 'house',
    hosts: 'we',
    deich: 'sea',
    bad: 'bath',
  });
});

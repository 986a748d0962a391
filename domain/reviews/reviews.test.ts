import { describe, expect, test } from 'vitest';
import { PORTAL_SCORE } from './portal-score-setting';
import { withReviewRequest } from './review-letters';

test.each([
  ['Moin,|Danke.|Herzliche Grüße\n{{gastgeber}}', 'Moin,|Danke.|*|Herzliche Grüße\n{{gastgeber}}'],
  [
    'Moin,|Danke.|Lieben Gruß|Ihre Familie Janßen',
    'Moin,|Danke.|*|Lieben Gruß|Ihre Familie Janßen',
  ],
  ['Moin,|Danke für Ihren Besuch.\n', 'Moin,|Danke für Ihren Besuch.|*'],
  ['Danke und viele Grüße', 'Danke und viele Grüße|*'],
  ['*|Danke.|{{gastgeber}}', '*|Danke.|{{gastgeber}}'],
])('the thanks mail %j asks for a review once, above its closing', (typed, expected) => {
  const mail = (short: string) => ({
    subject: 'Danke',
    body: short.replaceAll('|', '\n\n').replace('*', '{{bewertung}}'),
  });
  expect(withReviewRequest(mail(typed))).toEqual(mail(expected));
});

describe('a portal’s score', () => {
  const whole = { portal: 'Portal', score: 9.4, outOf: 10, url: 'example.org/koje' };
  const read = (changes: object) => PORTAL_SCORE.schema.safeParse({ ...whole, ...changes });

  test.each([
    [{ outOf: 5 }, 'score'],
    [{ score: 0 }, 'score'],
    [{ portal: ' ' }, 'portal'],
    [{ url: '' }, 'url'],
    [{ url: 'javascript:alert(1)' }, 'url'],
    [{ count: 1.5 }, 'count'],
  ])('with %j is refused at %s', (changes, field) => {
    expect(read(changes).error?.issues[0]?.path).toEqual([field]);
  });

  test('takes a link as people type it, and can be cleared', () => {
    expect(read({}).data?.url).toBe('https://example.org/koje');
    expect(read({ score: null, portal: '', url: '' }).success).toBe(true);
  });
});

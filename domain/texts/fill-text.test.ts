import { expect, test } from 'vitest';
import { DEFAULT_SETTINGS } from '../settings/public-settings';
import { DEFAULT_TEXTS } from './default-texts';
import { fillText, unknownPlaceholders } from './fill-text';
import { toPlainText } from './typed/plain-text';
import { cancellationRows } from './wording';

const tariffs = [
  {
    name: 'Saison',
    baseRatePerNight: 99,
    minimumStay: 4,
    maxGuests: 3,
    isActive: true,
    validFrom: '2031-06-01',
    validTo: '2031-12-31',
  },
];
const facts = (settings = {}, more = {}) => ({
  settings: { ...DEFAULT_SETTINGS, ...settings },
  tariffs,
  today: '2031-05-10',
  ...more,
});
const hosts = (changes) => facts({ hosts: { ...DEFAULT_SETTINGS.hosts, ...changes } });

test.each(Object.entries(DEFAULT_TEXTS))(
  'the default of %s leaves no placeholder open',
  (_, text) => {
    expect(fillText(text, facts())).not.toMatch(/\{\{|undefined|NaN/);
  },
);

test('the terms take their figures from the settings and the next tariff', () => {
  const payment = { depositPercent: 12.5, depositDueDays: 1, balanceDueDays: 21 };
  const terms = fillText(DEFAULT_TEXTS.agb, facts({ payment })).replaceAll('\u00a0', ' ');
  for (const phrase of [
    '12,5 %',
    '1 Tag nach',
    '21 Tage vor',
    '4 Nächte',
    'bis 11:00 Uhr',
    '- 59 bis 30 Tage vor Anreise: 50 %',
  ]) {
    expect(terms).toContain(phrase);
  }
});

test.each([
  [
    [
      [60, 0],
      [14, 80],
      [0, 100],
    ],
    ['bis 60 Tage vor Anreise', '59 bis 14 Tage vor Anreise', 'ab 13 Tage vor Anreise'],
  ],
  [
    [
      [0, 100],
      [1, 0],
    ],
    ['bis 1 Tag vor Anreise', 'am Anreisetag'],
  ],
  [
    [
      [30, 0],
      [7, 90],
    ],
    ['bis 30 Tage vor Anreise', 'ab 29 Tage vor Anreise'],
  ],
  [[[0, 0]], ['bis zur Anreise']],
])('the scale %j reads without a gap', (steps, notices) => {
  const rows = cancellationRows(steps.map(([fromDays, percent]) => ({ fromDays, percent })));
  expect(rows.map(({ notice }) => notice)).toEqual(notices);
});

test('the privacy page names optional processing only while it is on', () => {
  const on = facts(
    { processing: { push: true, pushWithGuestDetails: false } },
    { deployment: { analyticsHost: 'https://stats.example.org', fraudModel: 'model' } },
  );
  for (const service of ['ntfy', 'Bedrock', 'stats.example.org']) {
    expect(fillText(DEFAULT_TEXTS.datenschutz, facts())).not.toContain(service);
    expect(fillText(DEFAULT_TEXTS.datenschutz, on)).toContain(service);
  }
});

test('a line whose placeholder is empty is left out, however the name was typed', () => {
  const template = 'A\r\nID: {{ UST_ID }}\r\nB';
  expect(fillText(template, facts())).toBe('A\nB');
  expect(fillText(template, hosts({ vatId: 'DE1' }))).toBe('A\nID: DE1\nB');
  expect(fillText(template, undefined)).toBe('A\nID: …\nB');
});

test('unknown placeholders are named once', () => {
  expect(unknownPlaceholders('{{Gästebeitrag}} {{preis}} {{preis}} {{constructor}}')).toEqual([
    '{{preis}}',
    '{{constructor}}',
  ]);
});

test('a setting stays text in Markdown and comes back unchanged in a mail', () => {
  const names = '**A** [B](/c) $& {{email}}';
  const filled = fillText('## Von\n{{gastgeber}}, **hier**: [AGB](/agb)', hosts({ names }));
  expect(filled).toContain('\\*\\*A\\*\\* \\[B\\](/c)');
  expect(toPlainText(filled, 'https://example.org')).toBe(
    `Von\n${names}, hier: AGB (https://example.org/agb)`,
  );
});

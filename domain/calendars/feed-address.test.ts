import { expect, test } from 'vitest';
import { checkFeedAddress, isPermittedIp } from './feed-address';

const DEPLOYED = { allowLoopback: false };
const LOCAL = { allowLoopback: true };
const FEED = 'https://portal.example.org/ical/1.ics?s=a&t=b';

test.each([
  FEED,
  `  ${FEED}\n`,
  `<${FEED}>`,
  `${FEED}#top`,
  'WEBCAL://Portal.Example.org/ical/1.ics?s=a&t=b',
  'portal.example.org/ical/1.ics?s=a&amp;t=b',
  'https://portal.example.org:443/ical/\n1.ics?s=a&t=b',
])('%j is the same address as when copied cleanly', (typed) => {
  expect(checkFeedAddress(typed, DEPLOYED).value.href).toBe(FEED);
});

test.each([
  ['kein Link', 'keine gültige Adresse'],
  ['http://portal.example.org/1.ics', 'https://'],
  ['ftp://portal.example.org/1.ics', 'https://'],
  ['file:///calendar.ics', 'https://'],
  ['https://user:secret@portal.example.org/', 'Passwort'],
  ['https://intranet/1.ics', 'öffentlichen'],
  ['https://nas.local./1.ics', 'öffentlichen'],
  ['https://db.internal/', 'öffentlichen'],
  ['https://10.0.0.1/', 'öffentlichen'],
  ['webcal://192.168.0.1/', 'öffentlichen'],
  ['https://169.254.0.1/', 'öffentlichen'],
  ['https://[fd00::1]/', 'öffentlichen'],
  ['https://[::ffff:10.0.0.1]/', 'öffentlichen'],
])('%s is refused everywhere', (typed, cause) => {
  for (const policy of [DEPLOYED, LOCAL]) {
    expect(checkFeedAddress(typed, policy).message).toContain(cause);
  }
});

test.each([
  'http://127.0.0.1:4000/1.ics',
  'http://localhost:4000/1.ics',
  'https://localhost./',
  'https://[::1]/',
  'https://2130706433/',
  'https://0x7f.1/',
  'https://[::ffff:127.0.0.1]/',
])('%s is admitted by the local configuration alone', (typed) => {
  expect(checkFeedAddress(typed, DEPLOYED).ok).toBe(false);
  expect(checkFeedAddress(typed, LOCAL).ok).toBe(true);
});

test.each([
  ['93.184.0.1', true],
  ['2a00:1::1', true],
  ['0.0.0.0', false],
  ['127.8.8.8', false],
  ['100.64.0.1', false],
  ['172.16.0.1', false],
  ['169.254.0.1', false],
  ['224.0.0.1', false],
  ['255.255.255.255', false],
  ['::', false],
  ['::a00:1', false],
  ['fe80::1', false],
  ['64:ff9b::a00:1', false],
  ['2002:a00:1::', false],
  ['no address', false],
])('a name that resolves to %s may be connected to: %s', (address, permitted) => {
  expect(isPermittedIp(address, DEPLOYED)).toBe(permitted);
});

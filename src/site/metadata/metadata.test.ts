import { expect, test } from 'vitest';
import { breadcrumbOf } from './breadcrumb';
import { isDevelopmentHost } from './development-host';

test.each([
  ['/', 'Home'],
  ['/Preise/', 'Home > Preise'],
  ['/about/extras', 'Home > Ferienwohnung > Extras'],
  ['/lage', 'Home > Ferienwohnung > Lage'],
  ['/about/alte-seite', 'Home > Ferienwohnung > Alte Seite'],
  ['/a/sch%C3%B6ne-aussicht', 'Home > Schöne Aussicht'],
  ['/100%', 'Home > 100%'],
])('the breadcrumb of %s is %s', (path, trail) => {
  expect(
    breadcrumbOf(path)
      .map(({ name }) => name)
      .join(' > '),
  ).toBe(trail);
});

test.each([
  'localhost',
  '192.168.1.5',
  '[::1]',
  'dev.example.org',
  'staging.example.org',
  'my-sandbox.example.org',
])('%s stays out of search engines', (host) => {
  expect(isDevelopmentHost(host)).toBe(true);
});

test.each(['www.example.org', 'devries.example.org'])('%s is listed', (host) => {
  expect(isDevelopmentHost(host)).toBe(false);
});

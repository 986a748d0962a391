import type { BrowserContext, Page } from '@playwright/test';
import type { Backend } from '../../scripts/harness/start-backend';

/** A Saturday in the middle season. */
export const NOW = '2031-05-10T08:00:00Z';

export function saveSetting(backend: Backend, settingKey: string, value: object) {
  return backend.admin.call('saveSetting', {
    input: { settingKey, settingValue: JSON.stringify(value) },
  });
}

export function nameHosts(backend: Backend) {
  return saveSetting(backend, 'hosts', {
    names: 'Erika und Max Mustermann',
    street: 'Musterweg 1',
    postalCode: '12345',
    city: 'Musterstadt',
    email: 'gastgeber@example.org',
    phone: '01234 567890',
    socialUrl: 'https://social.example.org/koje',
    hospitalName: 'Musterklinik',
    hospitalPhone: '01234 111',
  });
}

/** Keeps the cookie banner out of the way. */
export async function declineAnalytics(context: BrowserContext) {
  await context.addInitScript(() => {
    const consent = { essential: true, analytics: false, timestamp: '2031-01-01T00:00:00.000Z' };
    if (location.protocol === 'http:')
      localStorage.setItem('cookieConsent', JSON.stringify(consent));
  });
}

/** Opens a page and waits until its scripts have taken over, which marks the title on a test host. */
export async function open(page: Page, path: string) {
  await page.goto(path);
  await page.waitForFunction(() => document.title.startsWith('[DEV]'));
}

export const cutOffBackend = (page: Page) => page.route('**/graphql', (route) => route.abort());

/** Holds every API request until the returned function is called. */
export async function holdBackend(page: Page) {
  let release = () => {};
  const released = new Promise<void>((resolve) => (release = resolve));
  await page.route('**/graphql', (route) => released.then(() => route.continue()));
  return release;
}

/** The value beside a name in a list of facts. */
export const fact = (page: Page, name: string) =>
  page.locator('dt', { hasText: name }).locator('+ dd');

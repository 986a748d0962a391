import { readdirSync, readFileSync } from 'node:fs';
import { addDays } from '#domain/days/day';
import { formatDay } from '#domain/days/format-day';
import { siteBuild } from '../../scripts/harness/builds';
import { hasWebKit, NO_WEBKIT } from '../../scripts/harness/webkit';
import { PUBLIC_PATHS } from '../../src/site/metadata/page-metadata';
import { expect, PASSWORD, PHONE, test } from '../support/browser';
import { ADDRESS, offerDesk } from '../support/offers';
import { webKitPage } from '../support/webkit-page';

test.use({ viewport: PHONE });

// WebKit's clock cannot be set.
const inDays = (days) => addDays(new Date().toISOString().slice(0, 10), days);

test('in WebKit a guest enquires, the host signs in and makes an offer, and the guest books', async ({
  backend,
}) => {
  test.skip(!hasWebKit() && !process.env.CI, NO_WEBKIT);
  const desk = offerDesk(backend);
  await desk.openBankAccount();
  const email = 'erika@example.org';
  const page = await webKitPage(backend.origin);
  try {
    await page.goto('/contact');
    await page.press('Nur notwendige');
    await page.fill({
      checkInDate: formatDay(inDays(100)),
      checkOutDate: formatDay(inDays(107)),
      firstName: 'Erika',
      lastName: 'Mustermann',
      email,
      message: 'Ist die Woche für uns zwei noch frei?',
    });
    await page.press('Nachricht senden');
    await page.shows('Vielen Dank');

    await page.goto('/admin/contacts');
    await page.fill({ email: 'admin@example.org', password: PASSWORD });
    await page.press('Sign In');
    await page.press('Erika Mustermann');
    await page.press('Angebot machen');
    await page.shows('Der Zeitraum ist frei');
    await page.press('Angebot senden');
    await page.shows('Angebot gesendet');
    const toastHeight = () => document.querySelector('[data-position]').offsetHeight;
    expect(await page.run(toastHeight)).toBeLessThan(200);

    const [, offer] = await desk.mailsTo({ email });
    await page.goto(/http\S+\/gast\/\S+/.exec(offer.text)[0]);
    await page.fill(ADDRESS);
    await page.press('Zahlungspflichtig buchen');
    await page.shows('Ihre Buchung ist bestätigt');
    await page.expectNoFaults();
  } finally {
    page.close();
  }
  expect(await backend.admin.list('listBookings')).toMatchObject([
    { status: 'CONFIRMED', checkInDate: inDays(100) },
  ]);
});

/** Takes from Chromium what Safari 15.0 lacks. The build turns each lookbehind into a call of RegExp. */
function ageToSafari15() {
  const lacking = [
    [Array.prototype, 'at findLast findLastIndex toReversed toSorted toSpliced with'],
    [Array, 'fromAsync'],
    [String.prototype, 'at isWellFormed toWellFormed'],
    [Object, 'hasOwn groupBy'],
    [Map, 'groupBy'],
    [Set.prototype, 'union intersection difference isSubsetOf isSupersetOf isDisjointFrom'],
    [Iterator.prototype, 'map filter take drop flatMap reduce toArray forEach some every find'],
    [Promise, 'withResolvers try'],
    [URL, 'canParse parse'],
    [AbortSignal, 'timeout any'],
    [AbortSignal.prototype, 'throwIfAborted'],
    [Crypto.prototype, 'randomUUID'],
    [HTMLDialogElement.prototype, 'showModal close'],
    [HTMLElement.prototype, 'showPopover togglePopover inert'],
    [HTMLFormElement.prototype, 'requestSubmit'],
    [window, 'structuredClone requestIdleCallback BroadcastChannel'],
  ];
  for (const [owner, names] of lacking) for (const name of names.split(' ')) delete owner[name];
  const compile = (Real, args) => {
    if (/\(\?<[=!]/.test(args[0])) throw new SyntaxError(`Invalid group specifier: ${args[0]}`);
    return new Real(...args);
  };
  window.RegExp = new Proxy(RegExp, {
    construct: compile,
    apply: (Real, _, args) => compile(Real, args),
  });
}

test("with the scripts of iOS 15 the site and the guest's page work, and the back office says why it does not", async ({
  page,
  backend,
}) => {
  const desk = offerDesk(backend);
  await desk.openBankAccount();
  const offer = await desk.offer(inDays(200), inDays(207));
  await page.addInitScript(ageToSafari15);

  await page.goto(`/belegung?checkin=${inDays(300)}&checkout=${inDays(304)}`);
  await page.getByRole('button', { name: 'Nur notwendige' }).click();
  await page.getByRole('link', { name: 'Unverbindlich anfragen' }).first().click();
  const enquiry = { ...ADDRESS, email: 'alt@example.org', message: 'Noch frei?' };
  for (const name of ['firstName', 'lastName', 'email', 'message'])
    await page.locator(`[name=${name}]`).fill(enquiry[name]);
  await page.getByRole('button', { name: 'Nachricht senden' }).click();
  await expect(page.getByText('Vielen Dank')).toBeVisible();

  for (const path of [...PUBLIC_PATHS, '/gallery']) {
    await page.evaluate((to) => {
      history.pushState(null, '', to);
      dispatchEvent(new PopStateEvent('popstate'));
    }, path);
    await expect(page.locator('link[rel=canonical]')).toHaveAttribute(
      'href',
      new RegExp(`${['/old', '/single-page'].includes(path) ? '/' : path}$`),
    );
    await expect(page.getByRole('contentinfo')).toBeVisible();
  }
  await page
    .getByRole('button', { name: /vergrößern$/ })
    .first()
    .click();
  await page.getByRole('button', { name: 'Schließen' }).click();
  await expect(page.getByRole('dialog')).toBeHidden();

  await page.goto(`/gast/${offer.token}`);
  for (const [name, value] of Object.entries(ADDRESS))
    await page.locator(`[name=${name}]`).fill(value);
  await page.getByRole('button', { name: 'Zahlungspflichtig buchen' }).click();
  await expect(page.getByRole('img', { name: 'GiroCode' })).toBeVisible();

  await page.goto('/admin');
  await expect(page.getByRole('heading')).toHaveText(
    'Dieser Browser ist für die Verwaltung zu alt',
  );
});

test('the build holds no syntax that Safari 15 would stumble over', async () => {
  const assets = `${(await siteBuild()).folder}/assets`;
  const faults = readdirSync(assets).filter((name) => {
    const text = readFileSync(`${assets}/${name}`, 'utf8');
    if (name.endsWith('.css')) return /@media[^{]*[<>]/.test(text);
    return name.endsWith('.js') && /[=(,:]\/[^/*\s`]*\(\?<[=!]|[{;}]static\{/.test(text);
  });
  expect(faults).toEqual([]);
});

test("a tap on a date field's calendar lands on the browser's own date input", async ({
  page,
  signIn,
}) => {
  await signIn();
  await page.goto('/admin/bookings');
  await page.getByRole('button', { name: 'Neue Buchung' }).click();
  const native = page.getByRole('dialog').getByTitle('Kalender öffnen').first();
  // A trial click fails where another element would take the tap.
  await native.click({ trial: true });
  await expect(native).toHaveAttribute('type', 'date');
  await native.fill(inDays(30));
  await expect(page.locator('[name=checkInDate]')).toHaveValue(formatDay(inDays(30)));
});

import { expect, expectAccessible, expectNoSidewaysScroll, PHONE, screenshots } from './browser';

/** What is on screen passes axe, and fits a phone. */
export async function checkScreen(page, name) {
  await screenshots(page, name);
  const before = page.viewportSize();
  await page.setViewportSize(PHONE);
  await expectAccessible(page);
  await expectNoSidewaysScroll(page);
  const dialogOverflows = () =>
    [...document.querySelectorAll('dialog')].some((box) => box.scrollWidth > box.clientWidth);
  expect(await page.evaluate(dialogOverflows)).toBe(false);
  await page.setViewportSize(before);
}

/** Opens a screen while the API is slow, then down, then back; it is left loaded. */
export async function checkStates(page, path, { loading, failed, never }) {
  let fail;
  const outage = new Promise((resolve) => (fail = resolve));
  await page.route('**/graphql', (route) => outage.then(() => route.abort()));
  await page.goto(path);
  await expect(page.getByText(loading).first()).toBeVisible();
  fail();
  const failure = page.getByRole('alert').filter({ hasText: failed });
  await expect(failure).toContainText('nicht erreichbar');
  if (never) await expect(page.getByText(never)).toBeHidden();
  await screenshots(page, `failed${path.replaceAll('/', '-')}`);

  await page.unroute('**/graphql');
  await failure.getByRole('button', { name: 'Erneut laden' }).click();
  await expect(failure).toBeHidden();
}

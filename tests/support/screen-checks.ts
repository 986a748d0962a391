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

/** Notes each control that takes the focus unmarked or out of sight, such as under a fixed bar. */
function watchFocus() {
  const main = document.querySelector('main');
  const walk = (window.walk = { stops: 0, faults: [] });
  main.onkeyup = ({ target }) => {
    walk.stops++;
    const marked = [target, target.closest('label'), target.nextElementSibling].some((element) => {
      const style = element && getComputedStyle(element);
      return style && (style.outlineStyle !== 'none' || style.boxShadow.includes(' 2px'));
    });
    const { left, right, top, bottom } = target.getBoundingClientRect();
    const x = (Math.max(left, 0) + Math.min(right, innerWidth)) / 2;
    const y = (Math.max(top, 0) + Math.min(bottom, innerHeight)) / 2;
    const seen = main.contains(document.elementFromPoint(x, y));
    if (!marked || !seen)
      walk.faults.push(`${marked ? 'hidden' : 'unmarked'}: ${target.outerHTML.slice(0, 160)}`);
  };
  main.focus();
}

/** Tab leads through the whole screen and out of it, and one always sees where one is. */
export async function checkTabOrder(page) {
  const isInside = () => document.activeElement.closest('main') !== null;
  // Smooth scrolling would still be under way when the key comes up.
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await page.evaluate(watchFocus);
  do await page.keyboard.press('Tab');
  while (await page.evaluate(isInside));
  const { stops, faults } = await page.evaluate(() => window.walk);
  expect(stops, page.url()).toBeGreaterThan(0);
  expect.soft(faults, page.url()).toEqual([]);
}

import {
  expect,
  expectAccessible,
  expectNoSidewaysScroll,
  PHONE,
  screenshots,
  test,
} from '../support/browser';

test('the local mailbox shows a notification as text, whatever it holds', async ({
  page,
  backend,
}) => {
  const push = {
    topic: 'hosts',
    title: 'Neue Anfrage',
    message: '<img src=x onerror=alert(1)> für 99 €',
  };
  await fetch(`${backend.origin}/_ntfy`, { method: 'POST', body: JSON.stringify(push) });

  await page.setViewportSize(PHONE);
  await page.goto('/_mail');
  await expect(page.getByRole('heading', { name: push.title })).toBeVisible();
  await expect(page.getByText(push.message)).toBeVisible();
  await expectAccessible(page);
  await expectNoSidewaysScroll(page);
  await screenshots(page, 'mailbox');
});

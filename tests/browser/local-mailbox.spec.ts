import {
  expect,
  expectAccessible,
  expectNoSidewaysScroll,
  PHONE,
  screenshots,
  test,
} from '../support/browser';

test('the local mailbox shows what was sent as text, and takes a mail in', async ({
  page,
  backend,
}) => {
  const markup = '<img src=x onerror=alert(1)> für 99 €';
  const push = {
    topic: 'hosts',
    title: 'Neue Anfrage',
    message: `${markup}: ${backend.origin}/admin.`,
  };
  await fetch(`${backend.origin}/_ntfy`, { method: 'POST', body: JSON.stringify(push) });

  await page.setViewportSize(PHONE);
  await page.goto('/_mail');
  await expect(page.getByRole('heading', { name: push.title })).toBeVisible();
  await expect(page.getByText(markup)).toBeVisible();
  await expect(page.getByRole('link')).toHaveAttribute('href', `${backend.origin}/admin`);
  await expectAccessible(page);
  await expectNoSidewaysScroll(page);
  await screenshots(page, 'mailbox');

  const buffer = Buffer.from(
    'From: erika@example.org\r\nSubject: Urlaub\r\n\r\nIst im Juli etwas frei?',
  );
  await page
    .getByLabel('To receive a mail')
    .setInputFiles({ name: 'urlaub.eml', mimeType: 'message/rfc822', buffer });
  await expect(page.getByRole('status')).toHaveText('urlaub.eml: delivered');
  expect(await backend.admin.list('listContacts')).toMatchObject([{ email: 'erika@example.org' }]);
});

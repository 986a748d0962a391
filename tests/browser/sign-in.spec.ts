import jsQR from 'jsqr';
import { URI } from 'otpauth';
import sharp from 'sharp';
import { SESSION_ENDED } from '#domain/users/session-ended';
import { signInPage } from '../../scripts/harness/browser-session';
import { expect, PASSWORD, test } from '../support/browser';
import { checkScreen, checkStates } from '../support/screen-checks';

const NEW_PASSWORD = 'Deich-Schaf-2031';

const press = (scope, name) => scope.getByRole('button', { name, exact: true }).click();
const heading = (page, name) => page.getByRole('heading', { name, exact: true });

async function fill(scope, values) {
  for (const [name, value] of Object.entries(values))
    await scope.locator(`[name=${name}]`).fill(value);
}

async function logIn(scope, email, password = PASSWORD) {
  await fill(scope, { email, password });
  await press(scope, 'Sign In');
}

async function logOut(page) {
  await press(page, 'Logout');
  await expect(heading(page, 'Admin Login')).toBeVisible();
}

async function lastMailTo(backend, address) {
  return (await backend.mails()).findLast(({ recipients }) => recipients.includes(address)).text;
}

const overwriteStored = (page, name, value) =>
  page.evaluate(
    ([suffix, stored]) => {
      for (const key of Object.keys(localStorage))
        if (key.endsWith(suffix)) localStorage.setItem(key, stored);
    },
    [`.${name}`, value],
  );

/** By this drift the client takes its tokens to have run out. */
const letTokensRunOut = (page) => overwriteStored(page, 'clockDrift', String(24 * 3_600_000));

/** Answers one call of the user pool in its place. */
function answerInstead(page, target, json, status = 200) {
  return page.route('**', (route) =>
    route.request().headers()['x-amz-target']?.endsWith(`.${target}`)
      ? route.fulfill({
          status,
          json,
          headers: status === 200 ? {} : { 'x-amzn-errortype': json.__type },
        })
      : route.fallback(),
  );
}

test('the guard leads to the sign-in and back, and lets only staff in', async ({
  page,
  backend,
}) => {
  await backend.signIn({ email: 'fremd@example.org', groups: [], password: PASSWORD });
  await page.goto('/admin/contacts?tab=spam');
  await expect(page).toHaveURL('/admin/login');
  await expect(page.getByRole('button', { name: 'Sign In' })).toBeDisabled();

  await logIn(page, 'admin@example.org', 'falsch');
  await expect(page.getByRole('alert')).toContainText(
    'Login failed: Incorrect username or password',
  );
  await checkScreen(page, 'login');
  await logIn(page, 'fremd@example.org');
  await expect(page.getByRole('alert')).toHaveText('Access denied. Admin privileges required.');

  await page.locator('[name=email]').fill(' Admin@Example.org');
  await page.keyboard.press('Tab');
  await page.keyboard.press('Enter');
  await expect(page).toHaveURL('/admin/contacts?tab=spam');
  await expect(page.getByRole('tab', { name: 'Spam' })).toHaveAttribute('aria-selected', 'true');

  await page.goto('/admin/login');
  await logIn(page, 'editor@example.org');
  await expect(page.getByRole('alert')).toContainText('already signed in with a different account');
  await press(page, 'Sign out current user');
  await expect(page.getByRole('alert')).toHaveCount(0);
  await press(page, 'Sign In');
  await expect(heading(page, 'Dashboard')).toBeVisible();
  await page.goto('/admin/users');
  await expect(page.getByText('Benutzer verwalten nur Administratoren.')).toBeVisible();
  await press(page, 'Mehr');
  await expect(page.getByRole('link', { name: 'Konto' })).toBeVisible();
  await expect(page.getByRole('link', { name: 'Benutzer' })).toHaveCount(0);
  await page.getByRole('link', { name: 'Konto' }).click();
  await expect(page.getByText('Nicht eingerichtet')).toBeVisible();
});

test('a forgotten password is reset with the code from the mailbox', async ({ page, backend }) => {
  const email = 'vergesslich@example.org';
  await backend.signIn({ email, groups: ['editor'] });
  await page.goto('/admin/login');
  await fill(page, { email });
  await press(page, 'Forgot password?');
  await press(page, 'Send Code');

  await fill(page, { newPassword: 'deich', confirmPassword: 'deich' });
  const unmet = page.getByRole('listitem').filter({ hasText: 'not met' });
  await expect(unmet).toHaveCount(4);
  await checkScreen(page, 'reset');
  await fill(page, { newPassword: NEW_PASSWORD, confirmPassword: NEW_PASSWORD });
  await expect(unmet).toHaveCount(0);
  await press(page, 'Reset Password');
  await expect(page.getByRole('alert')).toContainText("you've entered the verification code.");
  await fill(page, { code: 'wrong' });
  await press(page, 'Reset Password');
  await expect(page.getByRole('alert')).toContainText('Failed to reset password');

  await fill(page, { code: /\d{6}/.exec(await lastMailTo(backend, email))[0] });
  await press(page, 'Reset Password');
  await expect(page.getByText('Your password has been reset.')).toBeVisible();
  await expect(page.getByText('Your password has been reset.')).toBeHidden();
  await logIn(page, email, NEW_PASSWORD);
  await expect(heading(page, 'Dashboard')).toBeVisible();
});

test('an invited helper sets a password and TOTP, which an admin resets before disabling them', async ({
  page,
  browser,
  backend,
  signIn,
}) => {
  const email = 'helfer@example.org';
  await signIn('admin');
  await checkStates(page, '/admin/users', {
    loading: 'Lade Benutzer...',
    failed: 'Fehler beim Laden der Benutzer',
  });
  await press(page, 'Person einladen');
  await fill(page, { email });
  await checkScreen(page, 'invite');
  await press(page, 'Einladen');
  await expect(page.getByRole('row', { name: email })).toContainText('Eingeladen');
  await checkScreen(page, 'users');

  const context = await browser.newContext();
  const helper = await context.newPage();
  await helper.goto(`${backend.origin}/admin/account`);
  await backend.clearMailbox();
  await fill(helper, { email });
  await press(helper, 'Forgot password?');
  await press(helper, 'Send Code');
  await expect(helper.getByText('you get a new invitation instead')).toBeVisible();
  await press(helper, 'Back to sign in');
  await logIn(helper, email, /Passwort: (\S+)/.exec(await lastMailTo(backend, email))[1]);
  await expect(helper.getByText('You must set a new password to continue.')).toBeVisible();
  await fill(helper, { newPassword: PASSWORD, confirmPassword: 'anders' });
  await press(helper, 'Set Password');
  await expect(helper.getByRole('alert')).toHaveText(
    'Please ensure your password meets all requirements.',
  );
  await fill(helper, { confirmPassword: PASSWORD });
  await press(helper, 'Set Password');

  await expect(heading(helper, 'Konto')).toBeVisible();
  await fill(helper, {
    oldPassword: 'falsch',
    newPassword: NEW_PASSWORD,
    confirmPassword: NEW_PASSWORD,
  });
  await press(helper, 'Passwort ändern');
  await expect(helper.getByText('Das bisherige Passwort stimmt nicht.')).toBeVisible();
  await checkScreen(helper, 'account');
  const otherDevice = await backend.signIn({ email, groups: [] });
  await fill(helper, { oldPassword: PASSWORD });
  await press(helper, 'Passwort ändern');
  await expect(helper.getByText('Ihr Passwort wurde geändert.')).toBeVisible();
  await expect(otherDevice.call('signOutEverywhere')).rejects.toThrow(SESSION_ENDED);

  await press(helper, 'Einrichten');
  const picture = await helper.getByRole('img', { name: 'QR-Code' }).getAttribute('src');
  const { data, info } = await sharp(Buffer.from(picture.split(',')[1], 'base64'))
    .ensureAlpha()
    .raw()
    .toBuffer({ resolveWithObject: true });
  const app = URI.parse(jsQR(new Uint8ClampedArray(data), info.width, info.height).data);
  await checkScreen(helper, 'totp');
  await fill(helper, { code: app.generate() });
  await press(helper, 'Einschalten');
  await expect(helper.getByText('Eingeschaltet', { exact: true })).toBeVisible();

  await logOut(helper);
  await logIn(helper, email, NEW_PASSWORD);
  await expect(helper.getByText('Please enter your authenticator code.')).toBeVisible();
  await fill(helper, { code: app.generate({ timestamp: 0 }) });
  await press(helper, 'Verify');
  await expect(helper.getByRole('alert')).toContainText('Login failed');
  await fill(helper, {
    code: app.generate({ timestamp: Date.now() + 30_000 }).replace(/.../, '$& '),
  });
  await press(helper, 'Verify');
  await expect(heading(helper, 'Dashboard')).toBeVisible();
  await logOut(helper);

  async function changeUser(address, label) {
    await press(page, `${address} bearbeiten`);
    await page.getByRole('dialog').getByLabel(label, { exact: true }).check();
    await press(page, 'Speichern');
  }
  await page.reload();
  await changeUser(email, 'Authenticator-App zurücksetzen');
  await expect(page.getByRole('row', { name: email })).toContainText('Nein');
  await logIn(helper, email, NEW_PASSWORD);
  await expect(heading(helper, 'Dashboard')).toBeVisible();
  await logOut(helper);
  await changeUser(email, 'Zugang sperren');
  await expect(page.getByRole('row', { name: email })).toContainText('Gesperrt');
  await logIn(helper, email, NEW_PASSWORD);
  await expect(helper.getByRole('alert')).toContainText('disabled');
  await context.close();

  await changeUser('admin@example.org', 'Helfer');
  await expect(page.getByRole('dialog').getByRole('alert')).toContainText('letzte Administrator');
});

test('an SMS challenge is asked for and sent, any other is a failure, and so is an outage', async ({
  page,
}) => {
  await page.goto('/admin/login');
  const challenge = (ChallengeName) =>
    answerInstead(page, 'RespondToAuthChallenge', {
      ChallengeName,
      Session: 's',
      ChallengeParameters: {},
    });

  await challenge('CUSTOM_CHALLENGE');
  await logIn(page, 'admin@example.org');
  await expect(page.getByRole('alert')).toContainText(
    'Automatic authentication challenge failed: CONFIRM',
  );

  await challenge('SMS_MFA');
  await press(page, 'Sign In');
  await expect(page.getByText('Please enter the SMS code sent to your phone.')).toBeVisible();
  await answerInstead(
    page,
    'RespondToAuthChallenge',
    { __type: 'CodeMismatchException', message: 'Invalid code' },
    400,
  );
  await fill(page, { code: '123 456' });
  const [request] = await Promise.all([
    page.waitForRequest((sent) => sent.method() === 'POST'),
    press(page, 'Verify'),
  ]);
  expect(request.postDataJSON().ChallengeResponses.SMS_MFA_CODE).toBe('123456');
  await expect(page.getByRole('alert')).toHaveText('Login failed: Invalid code');

  await press(page, 'Back to sign in');
  await page.route('**', (route) => route.abort());
  await logIn(page, 'admin@example.org');
  await expect(page.getByRole('alert')).toHaveText(
    'An error occurred during login. Please try again.',
  );
});

test('a refusal of the user pool is named at the step where it happens', async ({ page }) => {
  const refuse = (target) =>
    answerInstead(page, target, { __type: 'LimitExceededException', message: 'Too often' }, 400);
  await page.goto('/admin/login');
  await answerInstead(page, 'RespondToAuthChallenge', {
    ChallengeName: 'NEW_PASSWORD_REQUIRED',
    Session: 's',
    ChallengeParameters: { requiredAttributes: '[]', userAttributes: '{}' },
  });
  await logIn(page, 'admin@example.org');
  await fill(page, { newPassword: NEW_PASSWORD, confirmPassword: NEW_PASSWORD });
  await refuse('RespondToAuthChallenge');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('alert')).toHaveText('Failed to set new password: Too often');

  await press(page, 'Back to sign in');
  await page.getByRole('button', { name: /Forgot/ }).click();
  await refuse('ForgotPassword');
  await fill(page, { email: 'admin@example.org' });
  await page.keyboard.press('Enter');
  await expect(page.getByRole('alert')).toHaveText('Failed to send verification code: Too often');
});

test('the account page says when it cannot tell whether TOTP is on', async ({ page, signIn }) => {
  await signIn('editor');
  await page.route('**/_cognito**', (route) => route.abort());
  await page.goto('/admin/account');
  await expect(page.getByRole('alert')).toContainText('Fehler beim Laden');
  await page.unrouteAll();
  await press(page, 'Erneut laden');
  await expect(page.getByRole('alert')).toHaveCount(0);
});

test('a session that has expired is renewed over the open form', async ({ page, signIn }) => {
  await signIn('admin');
  await page.goto('/admin/contacts');
  await press(page, 'Neuer Kontakt');
  await fill(page, { firstName: 'Erika', lastName: 'Bleibt' });
  await overwriteStored(page, 'refreshToken', 'run-out');
  await letTokensRunOut(page);
  await press(page, 'Speichern');

  const renewal = page.getByRole('dialog', { name: 'Sitzung abgelaufen' });
  await fill(renewal, { password: PASSWORD });
  await checkScreen(page, 'expired');
  await press(renewal, 'Sign In');
  await expect(renewal).toBeHidden();
  await expect(page.locator('[name=lastName]')).toHaveValue('Bleibt');
  await press(page, 'Speichern');
  await expect(page.getByRole('link', { name: 'Erika Bleibt' })).toBeVisible();
});

test('an ended session is signed out at its first refusal, but not by an outage', async ({
  page,
  backend,
}) => {
  const user = { email: 'zweite@example.org', groups: ['admin'] };
  const { userId: id } = await backend.signIn(user);
  await backend.admin.call('createContact', { input: { firstName: 'Gesa', lastName: 'Geheim' } });
  async function openContacts() {
    await signInPage(page, backend, user);
    await page.goto('/admin/contacts');
    await expect(page.getByRole('link', { name: 'Gesa Geheim' })).toBeVisible();
  }
  async function expectSignedOut() {
    await expect(page.getByText(SESSION_ENDED)).toBeVisible();
    await expect(heading(page, 'Admin Login')).toBeVisible();
    await expect(page.getByText('Geheim')).toHaveCount(0);
    await expect
      .poll(async () => JSON.stringify(await page.context().storageState()))
      .not.toContain('Token');
  }

  await openContacts();
  await press(page, 'Neuer Kontakt');
  await fill(page, { firstName: 'Nie', lastName: 'Gespeichert' });
  await backend.fail({ service: 'cognito-idp' });
  await press(page, 'Speichern');
  await expect(page.getByRole('dialog').getByRole('alert')).toContainText('Anmeldedienst');
  await backend.clearFaults();
  await backend.admin.call('saveUser', { input: { id, enabled: false } });
  await press(page, 'Speichern');
  await expectSignedOut();

  await backend.admin.call('saveUser', { input: { id, enabled: true } });
  await openContacts();
  await (await backend.signIn(user)).call('signOutEverywhere');
  await letTokensRunOut(page);
  await page.getByRole('link', { name: 'Gesa Geheim' }).click();
  await expectSignedOut();
  await checkScreen(page, 'ended');
});

test('"Überall abmelden" ends this session and every other', async ({ page, backend }) => {
  const user = { email: 'unterwegs@example.org', groups: ['editor'] };
  const otherDevice = await backend.signIn(user);
  await signInPage(page, backend, user);
  await page.goto('/admin/account');
  await press(page, 'Überall abmelden');
  await press(page.getByRole('dialog'), 'Abmelden');
  await expect(heading(page, 'Admin Login')).toBeVisible();
  await expect(otherDevice.call('signOutEverywhere')).rejects.toThrow(SESSION_ENDED);
});

import { setTimeout as sleep } from 'node:timers/promises';
import { CognitoIdentityProvider } from '@aws-sdk/client-cognito-identity-provider';
import { decodeJwt } from 'jose';
import { describe, expect, test } from 'vitest';
import { SESSION_ENDED } from '#domain/users/session-ended';
import { PASSWORD, useBackend } from '../support/backend';

const backend = await useBackend();
const { admin, visitor } = backend;
const cognito = new CognitoIdentityProvider(backend.aws);

const signIn = (email, more = {}) => backend.signIn({ email, groups: ['admin'], ...more });
const saveUser = (input) => admin.call('saveUser', { input });
const write = (caller) =>
  caller.call('createContact', { input: { firstName: 'Erika', lastName: 'Mustermann' } });
const mailsTo = async (address) =>
  (await backend.mails()).filter(({ recipients }) => recipients.includes(address));

describe('a session', () => {
  test("has tokens of five minutes, which a test's caller renews", async () => {
    const caller = await signIn('lange@example.org', { lifetimeSeconds: -1, renews: true });
    await write(caller);
    const { iat, exp } = decodeJwt(caller.headers.authorization);
    expect(exp - iat).toBe(300);
  });

  test('ends on every device with "Überall abmelden", whichever of its tokens is used', async () => {
    const user = { email: 'zwei-geraete@example.org', groups: ['admin'] };
    const [phone, laptop] = [await backend.signIn(user), await backend.signIn(user)];
    const { IdToken } = await backend.control('signIn', user);
    const byIdToken = laptop.with({ authorization: IdToken });
    await write(byIdToken);
    // A token's time of issue has whole seconds.
    await sleep(1005 - (Date.now() % 1000));
    await phone.call('signOutEverywhere');
    for (const caller of [phone, laptop, byIdToken])
      await expect(write(caller)).rejects.toThrow(SESSION_ENDED);
    await write(await backend.signIn(user));
  });

  test('ends when the password is reset', async () => {
    const Username = 'vergesslich@example.org';
    const stolen = await signIn(Username);
    const account = { ClientId: backend.userPool.clientId, Username };
    await cognito.forgotPassword(account);
    const [ConfirmationCode] = /\d{6}/.exec((await mailsTo(Username))[0].html);
    await cognito.confirmForgotPassword({ ...account, ConfirmationCode, Password: PASSWORD });
    await expect(write(stolen)).rejects.toThrow(SESSION_ENDED);
  });

  test('stays ended when its user is let in again, or has been deleted', async () => {
    const [back, gone] = [await signIn('zurueck@example.org'), await signIn('weg@example.org')];
    await saveUser({ id: back.userId, enabled: false });
    await saveUser({ id: back.userId, enabled: true });
    await cognito.adminDeleteUser({ UserPoolId: backend.userPool.id, Username: gone.userId });
    for (const caller of [back, gone]) await expect(write(caller)).rejects.toThrow(SESSION_ENDED);
  });

  test('goes on after a promotion', async () => {
    const helper = await signIn('aufstieg@example.org', { groups: ['editor'] });
    const { id } = await write(admin);
    await saveUser({ id: helper.userId, role: 'ADMIN' });
    await helper.call('updateContact', { input: { id, notes: 'Ruft zurück.' } });
  });

  test('that has ended deletes no tariff, while a live one does', async () => {
    const former = await signIn('ehemals@example.org');
    await saveUser({ id: former.userId, enabled: false });
    const [{ id }] = await visitor.list('listPricingConfigs');
    const remove = (caller) => caller.call('deletePricingConfig', { input: { id } });
    await expect(remove(former)).rejects.toThrow(SESSION_ENDED);
    expect(await visitor.call('getPricingConfig', { id })).toMatchObject({ id });
    await remove(admin);
    expect(await visitor.call('getPricingConfig', { id })).toBeNull();
  });

  test.each(['GetUser', 'AdminListGroupsForUser'])(
    'writes nothing while %s fails, and goes on afterwards',
    async (operation) => {
      const before = await admin.list('listContacts');
      await backend.fail({ service: 'cognito-idp', operation });
      await expect(write(admin)).rejects.toThrow(/Anmeldedienst.*\[FAILED\]/);
      expect(await admin.list('listContacts')).toHaveLength(before.length);
      await backend.clearFaults();
      await write(admin);
    },
  );
});

describe('an invitation', () => {
  test.each([
    ['AdminCreateUser', 'error'],
    ['AdminCreateUser', 'lost-reply'],
    ['AdminAddUserToGroup', 'error'],
  ])('can be repeated after %s met an %s', async (operation, kind) => {
    const invitation = { email: `${operation}-${kind}@example.org`.toLowerCase(), role: 'EDITOR' };
    await backend.fail({ service: 'cognito-idp', operation, kind, code: 'Broken', status: 400 });
    await expect(saveUser(invitation)).rejects.toThrow('[FAILED]');
    await backend.clearFaults();
    await backend.clearMailbox();
    await saveUser(invitation);
    expect(await admin.call('listUsers')).toContainEqual(expect.objectContaining(invitation));
    expect(await mailsTo(invitation.email)).toHaveLength(1);
  });

  test('is mailed anew on request, three times a day, and the answer tells nobody apart', async () => {
    const [open, barred] = ['offen@example.org', 'verwehrt@example.org'];
    await saveUser({ email: open, role: 'EDITOR' });
    await saveUser({ id: (await saveUser({ email: barred, role: 'EDITOR' })).id, enabled: false });
    await backend.clearMailbox();
    const others = [barred, 'admin@example.org', 'unbekannt@example.org', 'keine Adresse'];
    for (const email of [' Offen@example.org', open, open, open, ...others])
      expect(await visitor.call('repeatInvitation', { email })).toBe(true);
    expect((await backend.mails()).flatMap(({ recipients }) => recipients)).toEqual([
      open,
      open,
      open,
    ]);
  });
});

import { generateKeyPairSync } from 'node:crypto';
import { decodeJwt, SignJWT, UnsecuredJWT } from 'jose';
import { describe, expect, test } from 'vitest';
import { SESSION_ENDED } from '#domain/users/session-ended';
import { ADMIN, EDITOR } from '../../scripts/run/local-settings';
import { description } from '../deploy/templates';
import { useBackend } from '../support/backend';
import { madeUpArguments } from '../support/made-up-arguments';

const ROLES = ['visitor', 'noGroup', 'editor', 'admin'];
const SHORT_FORMS = {
  anyone: ROLES,
  visitor: ['visitor'],
  signedIn: ['noGroup', 'editor', 'admin'],
  staff: ['editor', 'admin'],
  admin: ['admin'],
  nobody: [],
};

const rows = Object.values(
  import.meta.glob('./access/*.ts', { eager: true, import: 'default' }),
).flatMap(Object.entries);
const table = new Map(rows.map(([name, roles]) => [name, SHORT_FORMS[roles] ?? roles]));

const backend = await useBackend();
const operations = [...backend.documents.operations.keys()];

const attempt = (caller, operation: string) =>
  caller.attempt(operation, madeUpArguments(backend.documents, operation));

/** An admin whose token is still valid, after `change` has been saved for them. */
async function formerAdmin(email: string, change: object) {
  const caller = await backend.signIn({ email, groups: ['admin'] });
  await backend.admin.call('saveUser', { input: { id: caller.userId, ...change } });
  return caller;
}
const justDisabled = await formerAdmin('gesperrt@example.org', { enabled: false });
const justDemoted = await formerAdmin('helfer@example.org', { role: 'EDITOR' });

/** A query that AppSync answers from a table alone. */
function isPlainRead(operation: string) {
  const { resolvers, steps, sources } = description.api;
  const resolver = resolvers.find(({ fieldName }) => fieldName === operation);
  const used = steps
    .filter(({ name }) => resolver.steps.includes(name))
    .map(({ source }) => source);
  const invokes = sources.some(({ name, functionName }) => functionName && used.includes(name));
  return resolver.typeName === 'Query' && !invokes;
}

async function mayCall(role: string, operation: string) {
  // It would end the sessions that every other test uses.
  const spare = operation === 'signOutEverywhere' && { editor: EDITOR, admin: ADMIN }[role];
  const caller = spare
    ? await backend.signIn({ ...spare, email: `${role}2@example.org` })
    : backend[role];
  const { errors } = await attempt(caller, operation);
  // An error without a type comes from the schema's validation, before any rule was asked.
  expect(errors.filter(({ errorType, path }) => !errorType && !path)).toEqual([]);
  return !errors.some(
    ({ errorType, message }) => errorType === 'Unauthorized' || message.endsWith('[FORBIDDEN]'),
  );
}

describe('who may do what', () => {
  test('the table names every operation of the schema, once', () => {
    expect(rows.map(([name]) => name).sort()).toEqual(operations.toSorted());
  });

  test.each(operations.filter((name) => table.has(name)))(
    '%s admits whom the table names',
    async (operation) => {
      const admitted = [];
      for (const role of ROLES) if (await mayCall(role, operation)) admitted.push(role);
      expect(admitted.sort()).toEqual(table.get(operation).toSorted());
    },
  );

  test.each(operations)(
    '%s refuses a just-disabled and a just-demoted admin, unless it is a plain read',
    async (operation) => {
      for (const caller of [justDisabled, justDemoted]) {
        const { data, errors } = await attempt(caller, operation);
        const refused = errors.some(({ message }) => message === `${SESSION_ENDED} [FORBIDDEN]`);
        expect(refused).toBe(!isPlainRead(operation));
        if (refused) expect(data).toBeNull();
      }
    },
  );

  test('the schema offers no subscription', () => {
    expect(backend.documents.types.has('Subscription')).toBe(false);
  });
});

describe('a request is refused', () => {
  const { admin, editor, visitor } = backend;
  const claims = decodeJwt(admin.headers.authorization);
  const statusWith = async (authorization: string) =>
    (await admin.with({ authorization }).attempt('listContacts')).status;

  test('unless its token is genuine', async () => {
    const { privateKey } = generateKeyPairSync('ec', { namedCurve: 'P-256' });
    const [header, , signature] = editor.headers.authorization.split('.');
    const adminsPayload = admin.headers.authorization.split('.')[1];

    expect(await statusWith(admin.headers.authorization)).toBe(200);
    expect(
      await statusWith(
        await new SignJWT(claims).setProtectedHeader({ alg: 'ES256' }).sign(privateKey),
      ),
    ).toBe(401);
    expect(await statusWith(new UnsecuredJWT(claims).encode())).toBe(401);
    expect(await statusWith([header, adminsPayload, signature].join('.'))).toBe(401);
  });

  test('when its token has expired', async () => {
    const late = await backend.signIn({ ...ADMIN, lifetimeSeconds: -1 });
    expect(await late.attempt('listContacts')).toMatchObject({
      status: 401,
      errors: [{ message: 'Token has expired.' }],
    });
  });

  test('when its API key is wrong', async () => {
    expect(
      (await visitor.with({ 'x-api-key': 'da2-other' }).attempt('listPricingConfigs')).status,
    ).toBe(401);
  });
});

import { mkdirSync, realpathSync, symlinkSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { connect } from '../../local/control/connection';
import { ADMIN } from '../../scripts/run/local-settings';
import { runScript, startNode, startScript, temporaryFolder } from '../support/commands';
import { saveSetting } from '../support/site';

const BUILD_TIMEOUT_MS = 10 * 60_000;
const enquiry = {
  firstName: 'Erika',
  lastName: 'Mustermann',
  email: 'neu@example.org',
  message: 'Ist noch frei?',
};

const contactsIn = async (data) => (await (await connect(data)).signIn(ADMIN)).list('listContacts');

async function acceptsPassword(origin, PASSWORD) {
  const answer = await fetch(`${origin}/_cognito`, {
    method: 'POST',
    headers: { 'x-amz-target': 'AWSCognitoIdentityProviderService.InitiateAuth' },
    body: JSON.stringify({
      AuthFlow: 'USER_PASSWORD_AUTH',
      AuthParameters: { USERNAME: ADMIN.email, PASSWORD },
    }),
  });
  return answer.ok;
}

test(
  'a start says how to sign in, keeps its port and folder to itself, and keeps its data',
  async () => {
    const data = temporaryFolder();
    const start = (...flags) => startScript('scripts/start.ts', flags);
    const first = start('--port', '0', '--data', data, '--empty');
    const origin = await first.ready();
    const [, password] = /with the password (\S+)/.exec(first.output.stdout);
    expect(await acceptsPassword(origin, password)).toBe(true);
    expect(await contactsIn(data)).toEqual([]);
    await (await connect(data)).visitor.call('submitEnquiry', { input: enquiry });

    const { port } = new URL(origin);
    expect(await start('--port', port, '--data', temporaryFolder()).ended).toMatchObject({
      code: 1,
      stderr: `Port ${port} is taken. Choose another with --port.\n`,
    });
    expect(await start('--port', '0', '--data', data).ended).toMatchObject({
      code: 1,
      stderr: 'The data folder is in use. Stop the other start, or choose another with --data.\n',
    });

    await first.kill();
    const second = start('--port', '0', '--data', data);
    await second.ready();
    expect(second.output.stdout).toContain(password);
    expect(await contactsIn(data)).toMatchObject([{ email: enquiry.email }]);
  },
  BUILD_TIMEOUT_MS,
);

test(
  'the packed product needs only dynalite to serve the site with all demo data, take an enquiry and publish a change',
  async () => {
    const folder = temporaryFolder();
    expect(await runScript('scripts/package/build.ts', [folder])).toMatchObject({ code: 0 });
    mkdirSync(path.join(folder, 'node_modules'));
    symlinkSync(
      realpathSync('node_modules/dynalite'),
      path.join(folder, 'node_modules/dynalite'),
      'junction',
    );
    const run = (...flags) =>
      startNode([path.join(folder, 'luettje-koje.mjs'), ...flags], {
        LOCAL_PASSWORD: 'Eigenes-Passwort-1',
      });

    const data = path.join(folder, 'data');
    const product = run('--port', '0', '--data', data);
    const origin = await product.ready();
    expect(product.output.stderr).toBe('');
    expect(await acceptsPassword(origin, 'Eigenes-Passwort-1')).toBe(true);
    expect(await (await fetch(origin)).text()).toMatch(/ab \d+\s€/);
    expect(await run('check', origin).ended).toMatchObject({ code: 0 });
    await saveSetting({ admin: await (await connect(data)).signIn(ADMIN) }, 'hosts', {
      city: 'Neustadt',
    });
    const imprint = async () => (await fetch(`${origin}/impressum`)).text();
    const demo = await contactsIn(data);
    expect(demo.length).toBeGreaterThan(0);
    await (await connect(data)).visitor.call('submitEnquiry', { input: enquiry });
    expect(await contactsIn(data)).toHaveLength(demo.length + 1);
    expect(
      await run('backup', path.join(folder, 'all.backup.gz'), '--data', data).ended,
    ).toMatchObject({ code: 0 });

    await expect.poll(imprint, { timeout: BUILD_TIMEOUT_MS, interval: 500 }).toContain('Neustadt');

    const newer = temporaryFolder();
    writeFileSync(path.join(newer, 'format.json'), '{ "version": 2 }');
    for (const [flags, message] of [
      [['--port', '0', '--data', newer], 'from a newer release'],
      [['--port', 'achtzig'], '--port takes a number'],
      [['--prot', '80'], "Unknown option '--prot'"],
    ]) {
      const { code, stderr } = await run(...flags).ended;
      expect([code, stderr.trimEnd().split('\n')]).toEqual([1, [expect.stringContaining(message)]]);
    }
  },
  BUILD_TIMEOUT_MS,
);

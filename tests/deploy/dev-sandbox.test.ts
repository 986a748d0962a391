import { writeFileSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { deployedBackendIn } from '../../scripts/run/deployed-backend';
import { useBackend } from '../support/backend';
import { startScript, temporaryFolder } from '../support/commands';

const backend = await useBackend({ standardData: false });

test('dev:sandbox serves the site on the backend of an outputs file other than the local one, and says which', async () => {
  const file = path.join(temporaryFolder(), 'outputs.json');
  const local = await (await fetch(`${backend.origin}/amplify_outputs.json`)).json();
  writeFileSync(file, JSON.stringify(local));
  expect(deployedBackendIn(file)).toBeUndefined();

  const data = { ...local.data, url: `${backend.origin}/graphql` };
  writeFileSync(file, JSON.stringify({ ...local, data }));
  const server = startScript('scripts/dev-sandbox.ts', ['--outputs', file, '--port', '0']);
  const origin = await server.ready();
  expect(server.output.stdout).toContain(`Backend: the sandbox at ${data.url}`);
  const page = await fetch(`${origin}/admin/login`, { headers: { accept: 'text/html' } });
  expect(await page.text()).toContain('/src/app/main.ts');

  writeFileSync(file, JSON.stringify({ ...local, data: { ...data, api_key: 'da2-redeployed' } }));
  const served = await (await fetch(`${origin}/amplify_outputs.json`)).json();
  expect(served.data).toMatchObject({ url: data.url, api_key: 'da2-redeployed' });
});

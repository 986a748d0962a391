import { readFile } from 'node:fs/promises';
import { parseArgs } from 'node:util';
import { createServer } from 'vite';
import { SANDBOX_ADDRESS } from '#amplify/config';
import { openPort } from '../local/http/port';
import { StartError } from '../local/start-error';
import { ROOT } from './build/project';
import { fromUsersFolder, runCommand } from './run/command';
import { deployedBackendIn, OUTPUTS_FILE } from './run/deployed-backend';
import { portFrom } from './run/flags';

// The site with hot reload, on the backend that an outputs file names. No stand-in runs.

await runCommand(async () => {
  const { values: flags } = parseArgs({
    options: {
      outputs: { type: 'string' },
      port: { type: 'string', default: new URL(SANDBOX_ADDRESS).port },
    },
  });
  const file = flags.outputs ? fromUsersFolder(flags.outputs) : OUTPUTS_FILE;
  const backend = deployedBackendIn(file);
  if (!backend) {
    throw new StartError(
      `${file} names no sandbox. Run npm run sandbox until it has written one, or npm run dev for the local backend.`,
    );
  }
  const port = await openPort(portFrom(flags.port));
  const vite = await createServer({
    root: ROOT,
    appType: 'spa',
    server: { middlewareMode: true, hmr: { server: port.server } },
  });
  port.serve((request, response) => {
    if (request.url !== '/amplify_outputs.json') return vite.middlewares(request, response);
    // Read each time, since every deploy of the sandbox writes it anew.
    readFile(file).then(
      (outputs) => response.writeHead(200, { 'content-type': 'application/json' }).end(outputs),
      (error: Error) => response.writeHead(503).end(error.message),
    );
  });

  const kind = backend.isBranch ? 'a LIVE BRANCH, with real guests,' : 'the sandbox';
  console.log(`Backend: ${kind} at ${backend.url}`);
  if (port.origin !== SANDBOX_ADDRESS)
    console.log(`Links in a sandbox's mails lead to ${SANDBOX_ADDRESS}.`);
  console.log(`Ready: ${port.origin}`);
});

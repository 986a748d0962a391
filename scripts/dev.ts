import path from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { createServer } from 'vite';
import { openPort } from '../local/http/port';
import { buildBackend } from './build/backend';
import { ROOT } from './build/project';
import type { DemoSubject } from './demo';
import { runCommand } from './run/command';
import { deployedBackendIn, OUTPUTS_FILE } from './run/deployed-backend';
import { readFlags } from './run/flags';
import { serve } from './run/serve';
import { importSubjects } from './run/subjects';

await runCommand(async () => {
  const flags = readFlags();
  const port = await openPort(flags.port);
  const deployed = deployedBackendIn(OUTPUTS_FILE);
  if (deployed)
    console.log(`This does not use ${deployed.url}. For that, run npm run dev:sandbox.`);
  const vite = await createServer({
    root: ROOT,
    appType: 'spa',
    server: { middlewareMode: true, hmr: { server: port.server } },
  });
  const product = {
    server: vite.middlewares,
    demo: () => importSubjects<DemoSubject>('scripts/demo'),
  };

  let backend = await buildBackend();
  let stop = await serve(port, flags, { ...product, backend });

  async function refresh(): Promise<void> {
    const next = await buildBackend();
    if (isDeepStrictEqual(next, backend)) return;
    backend = next;
    await stop();
    stop = await serve(port, flags, { ...product, backend });
  }

  let refreshing = Promise.resolve();
  vite.watcher.on('all', (_event, file) => {
    if (!/^(amplify|domain)[\\/]/.test(path.relative(ROOT, file))) return;
    refreshing = refreshing.then(refresh).catch((error: Error) => console.error(error.message));
  });
});

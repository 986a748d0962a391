import { openPort } from '../local/http/port';
import { buildBackend } from './build/backend';
import { buildSite } from './build/site';
import type { DemoSubject } from './demo';
import { runCommand } from './run/command';
import { readFlags } from './run/flags';
import { serve } from './run/serve';
import { importSubjects } from './run/subjects';

await runCommand(async () => {
  const flags = readFlags();
  const port = await openPort(flags.port);
  const [backend, site] = await Promise.all([buildBackend(), buildSite()]);
  const demo = () => importSubjects<DemoSubject>('scripts/demo');
  await serve(port, flags, { backend, site, demo });
});

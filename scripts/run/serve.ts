import type { RequestListener } from 'node:http';
import { serveBackend } from '../../local/backend';
import type { SiteBuild } from '../../local/hosting/branch';
import type { Port } from '../../local/http/port';
import type { BackendBuild } from '../build/backend';
import type { DemoSubject } from '../demo';
import { prepareFirstStart } from './first-start';
import type { Flags } from './flags';
import { keepPublished } from './keep-published';
import { LOCAL_ENVIRONMENT } from './local-settings';
import { migrate } from './migrate';
import { unfinishedRestore } from './unfinished-restore';

interface Product {
  backend: BackendBuild;
  /** The built site, or a development server in its place. */
  site?: SiteBuild;
  server?: RequestListener;
  demo(): Promise<DemoSubject[]>;
}

/** Serves the product and says so. Returns how to stop its backend. */
export async function serve(port: Port, flags: Flags, { backend, site, server, demo }: Product) {
  const settings = {
    ...backend,
    site,
    dataFolder: flags.dataFolder,
    environment: LOCAL_ENVIRONMENT,
    schedules: true,
  };
  // Pages wait for the first data and for being published, so that whoever gets one finds the product ready.
  let open = (): void => undefined;
  const opened = new Promise<void>((resolve) => (open = resolve));
  const stop = await serveBackend(port, settings, { server, opened });
  const unfinished = await unfinishedRestore(flags.dataFolder);
  const howToSignIn = await prepareFirstStart(flags, demo, unfinished !== undefined);
  if (!unfinished) await migrate(flags.dataFolder);
  const stopPublishing = site && (await keepPublished(flags.dataFolder, unfinished !== undefined));
  open();
  console.log(`Backend: the local stand-ins, with their data in ${flags.dataFolder}`);
  console.log(`Back office: ${port.origin}/admin, ${howToSignIn}`);
  console.log(`Mailbox: ${port.origin}/_mail`);
  if (unfinished) console.log(`\n${unfinished}\n`);
  console.log(`Ready: ${port.origin}`);
  return () => {
    stopPublishing?.();
    return stop();
  };
}

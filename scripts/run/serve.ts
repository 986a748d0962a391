import type { RequestListener } from 'node:http';
import { serveBackend } from '../../local/backend';
import { hostedSite } from '../../local/hosting/site';
import { answer } from '../../local/http/exchange';
import type { Port } from '../../local/http/port';
import type { BackendBuild } from '../build/backend';
import type { SiteBuild } from '../build/site';
import type { DemoSubject } from '../demo';
import { prepareFirstStart } from './first-start';
import type { Flags } from './flags';
import { LOCAL_ENVIRONMENT } from './local-settings';
import { migrate } from './migrate';
import { unfinishedRestore } from './unfinished-restore';

interface Product {
  backend: BackendBuild;
  site: RequestListener;
  demo(): Promise<DemoSubject[]>;
}

export function builtSite({ folder, rules }: SiteBuild, port: Port): RequestListener {
  const route = hostedSite(folder, rules, port.ipOrigin);
  return (incoming, outgoing) => void answer(incoming, outgoing, route);
}

/** Serves the product and says so. Returns how to stop its backend. */
export async function serve(port: Port, flags: Flags, { backend, site, demo }: Product) {
  const settings = {
    ...backend,
    dataFolder: flags.dataFolder,
    environment: LOCAL_ENVIRONMENT,
    schedules: true,
  };
  // Pages wait for the first data, so that whoever gets one finds the product ready.
  let open = (): void => undefined;
  const opened = new Promise<void>((resolve) => (open = resolve));
  const stop = await serveBackend(
    port,
    settings,
    (...exchange) => void opened.then(() => site(...exchange)),
  );
  const unfinished = await unfinishedRestore(flags.dataFolder);
  const howToSignIn = await prepareFirstStart(flags, demo, unfinished !== undefined);
  if (!unfinished) await migrate(flags.dataFolder);
  open();
  console.log(`Back office: ${port.origin}/admin, ${howToSignIn}`);
  console.log(`Mailbox: ${port.origin}/_mail`);
  if (unfinished) console.log(`\n${unfinished}\n`);
  console.log(`Ready: ${port.origin}`);
  return stop;
}

import { readFileSync } from 'node:fs';
import type { RequestListener } from 'node:http';
import { clockShift, followShift } from './clock';
import { answer } from './http/exchange';
import type { Port } from './http/port';
import { startSchedules } from './lambda/schedules';
import { backendRoutes } from './routes';
import { openServices, type Settings } from './services';
import type { Description } from './templates/description';

const EXPIRY_INTERVAL_MS = 60 * 60_000;

followShift(clockShift);

interface Pages {
  /** Serves them in place of the built site. */
  server?: RequestListener;
  /** They wait for this. */
  opened?: Promise<void>;
}

/** Runs the backend and the site on a port. Returns how to stop it. */
export async function serveBackend(
  port: Port,
  settings: Settings,
  { server, opened = Promise.resolve() }: Pages = {},
): Promise<() => Promise<void>> {
  const description = JSON.parse(readFileSync(settings.descriptionFile, 'utf8')) as Description;
  const services = await openServices(port, settings, description);
  const { database, functions, branch } = services;
  const site = server ?? ((incoming, outgoing) => void answer(incoming, outgoing, branch.route));
  const routes = backendRoutes(services);

  port.serve((incoming, outgoing) => {
    const route = routes.get(/^\/[^/?]*/.exec(incoming.url ?? '')?.[0] ?? '');
    if (route) void answer(incoming, outgoing, route);
    else void opened.then(() => site(incoming, outgoing));
  });
  const stopSchedules = startSchedules(settings.schedules ? description.schedules : [], functions);
  const expiry = setInterval(
    () => void database.removeExpired().catch(console.error),
    EXPIRY_INTERVAL_MS,
  );

  return async () => {
    port.serve(undefined);
    stopSchedules();
    clearInterval(expiry);
    await functions.stop();
    await database.close();
  };
}

import { serveBackend } from './backend';
import { shiftClock } from './clock';
import type { HostingRules } from './hosting/rules';
import { hostedSite } from './hosting/site';
import { answer, textReply, type Route } from './http/exchange';
import { openPort } from './http/port';
import type { Settings } from './services';

// The backend as a child process, which a test can kill at any moment.

export interface ProcessSettings extends Settings {
  port: number;
  clockShift: number;
  site?: { folder: string; rules: HostingRules };
}

process.on('disconnect', () => process.exit());

const settings = JSON.parse(process.argv[2] ?? '') as ProcessSettings;
shiftClock(settings.clockShift);
const port = await openPort(settings.port);
const site: Route = settings.site
  ? hostedSite(settings.site.folder, settings.site.rules, port.ipOrigin)
  : () => textReply(404, 'This backend was started without the site.');
await serveBackend(port, settings, (incoming, outgoing) => void answer(incoming, outgoing, site));
process.send?.('ready');

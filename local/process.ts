import { serveBackend } from './backend';
import { shiftClock } from './clock';
import { openPort } from './http/port';
import type { Settings } from './services';

// The backend as a child process, which a test can kill at any moment.

export interface ProcessSettings extends Settings {
  port: number;
  clockShift: number;
}

process.on('disconnect', () => process.exit());

const settings = JSON.parse(process.argv[2] ?? '') as ProcessSettings;
shiftClock(settings.clockShift);
const port = await openPort(settings.port);
await serveBackend(port, settings);
process.send?.('ready');

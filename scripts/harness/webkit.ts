import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer, type AddressInfo } from 'node:net';
import { setTimeout as delay } from 'node:timers/promises';
import { onPath } from './programs';

const START_TIMEOUT_MS = 60_000;

export const hasWebKit = () => ['WebKitWebDriver', 'xvfb-run', 'xauth'].every(onPath);
export const NO_WEBKIT =
  "WebKit's journey cannot run here. It needs Debian's webkit2gtk-driver, xvfb and xauth.";

async function freePort(): Promise<number> {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}

/** Safari's engine as WebKitGTK, which Playwright cannot drive. `send` speaks W3C WebDriver. */
export async function openWebKit() {
  if (!hasWebKit()) throw new Error(NO_WEBKIT);
  const port = await freePort();
  // A process group of its own, so that the display, the driver and the browser end together.
  const driver = spawn('xvfb-run', ['-a', 'WebKitWebDriver', `--port=${port}`], {
    detached: true,
    stdio: 'ignore',
    env: { ...process.env, WEBKIT_DISABLE_COMPOSITING_MODE: '1' },
  });
  const close = () => void (driver.pid && process.kill(-driver.pid));

  async function request<Value>(path: string, body?: object): Promise<Value> {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, {
      ...(body && { method: 'POST', body: JSON.stringify(body) }),
    });
    const { value } = (await response.json()) as { value: Value };
    if (!response.ok) throw new Error(`${path}: ${JSON.stringify(value)}`);
    return value;
  }

  try {
    const deadline = Date.now() + START_TIMEOUT_MS;
    while (Date.now() < deadline && !(await request('/status').catch(() => false)))
      await delay(200);
    const { sessionId } = await request<{ sessionId: string }>('/session', { capabilities: {} });
    const send = <Value>(path: string, body?: object) =>
      request<Value>(`/session/${sessionId}${path}`, body);
    return { send, close };
  } catch (error) {
    close();
    throw error;
  }
}

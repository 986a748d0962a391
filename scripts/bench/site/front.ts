import { compressing } from '../../../local/http/compression';
import { answer, header, type Route } from '../../../local/http/exchange';
import { openPort } from '../../../local/http/port';

const PASSED_ON = ['authorization', 'content-type', 'x-amz-target', 'x-api-key'];

/**
 * A server in front of the backend that can answer an address with a saved page. Both versions of
 * a page come through it, so both cross the throttled line, equally compressed.
 */
export async function openFront(backendOrigin: string) {
  const saved = new Map<string, string>();
  const route: Route = async (request) => {
    const address = request.url.pathname + request.url.search;
    const page = saved.get(address);
    if (page)
      return { status: 200, headers: { 'content-type': 'text/html; charset=utf-8' }, body: page };
    const passed = PASSED_ON.flatMap((name) => {
      const value = header(request, name);
      return value ? [[name, value] as const] : [];
    });
    const response = await fetch(backendOrigin + address, {
      method: request.method,
      headers: { 'accept-encoding': 'identity', ...Object.fromEntries(passed) },
      body: request.body.length > 0 ? request.body.toString() : undefined,
    });
    const { 'content-length': _length, ...headers } = Object.fromEntries(response.headers);
    return { status: response.status, headers, body: Buffer.from(await response.arrayBuffer()) };
  };
  const port = await openPort(0);
  port.serve((incoming, outgoing) => void answer(incoming, outgoing, compressing(route)));
  return { origin: port.origin, saved, close: () => port.server.close().closeAllConnections() };
}

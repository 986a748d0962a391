import { once } from 'node:events';
import { createServer, type IncomingMessage, type RequestListener, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { StartError } from '../start-error';

export interface Port {
  server: Server;
  /** The address for people. */
  origin: string;
  /** The same port by IP address, for which the S3 client needs no host name per bucket. */
  ipOrigin: string;
  /** Hands requests to the listener. Without one they wait for the next. */
  serve(listener: RequestListener | undefined): void;
}

/** Keeps out other web sites: by their Origin, and by the Host that DNS rebinding would show. */
function isOwn({ headers }: IncomingMessage, origins: string[]): boolean {
  return (
    origins.includes(`http://${headers.host}`) &&
    (headers.origin === undefined || origins.includes(headers.origin))
  );
}

/** Listens on loopback only. Port 0 takes any free one. */
export async function openPort(wanted: number): Promise<Port> {
  const server = createServer({ keepAliveTimeout: 0 }).listen(wanted, '127.0.0.1');
  await once(server, 'listening').catch((error: NodeJS.ErrnoException) => {
    const cause = error.code === 'EADDRINUSE' ? 'is taken' : `cannot be used (${error.code})`;
    throw new StartError(`Port ${wanted} ${cause}. Choose another with --port.`);
  });
  const { port } = server.address() as AddressInfo;
  const origin = new URL(`http://localhost:${port}`).origin;
  const ipOrigin = new URL(`http://127.0.0.1:${port}`).origin;

  let listener: RequestListener | undefined;
  const waiting: Parameters<RequestListener>[] = [];
  server.on('request', (incoming, outgoing) => {
    if (!isOwn(incoming, [origin, ipOrigin])) outgoing.writeHead(403).end(`Use ${origin}.`);
    else if (listener) listener(incoming, outgoing);
    else waiting.push([incoming, outgoing]);
  });

  return {
    server,
    origin,
    ipOrigin,
    serve(next) {
      listener = next;
      if (next) for (const exchange of waiting.splice(0)) next(...exchange);
    },
  };
}

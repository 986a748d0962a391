import { brotliCompressSync, constants, gzipSync } from 'node:zlib';
import { remembered } from '../remembered';
import { header, type Route } from './exchange';

const BYTES = { least: 1000, most: 10_000_000 };
const COMPRESSIBLE = /^text\/|json|xml/;

/** The site's files are the same buffers for every request. */
const once = (compress: (body: Buffer) => Buffer) => remembered(compress, new WeakMap());

/** In order of preference. Compression on the fly is far from Brotli's best quality, 11. */
const ENCODINGS = {
  br: once((body) => brotliCompressSync(body, { params: { [constants.BROTLI_PARAM_QUALITY]: 5 } })),
  gzip: once((body) => gzipSync(body)),
};

/** Compresses what CloudFront does, in front of Amplify Hosting and of AppSync. */
export function compressing(route: Route): Route {
  return async (request) => {
    const reply = await route(request);
    if (!COMPRESSIBLE.test(reply.headers?.['content-type'] ?? '')) return reply;
    const headers = { ...reply.headers, vary: 'accept-encoding' };
    const body = Buffer.isBuffer(reply.body) ? reply.body : Buffer.from(reply.body ?? '');
    const accepted = header(request, 'accept-encoding')?.split(/\s*,\s*/) ?? [];
    const encoding = Object.entries(ENCODINGS).find(([name]) => accepted.includes(name));
    if (!encoding || body.length < BYTES.least || body.length > BYTES.most)
      return { ...reply, headers };
    const [name, compress] = encoding;
    return { ...reply, headers: { ...headers, 'content-encoding': name }, body: compress(body) };
  };
}

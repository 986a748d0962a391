import { lookup } from 'node:dns';
import http, { type IncomingMessage } from 'node:http';
import https from 'node:https';
import type { LookupFunction } from 'node:net';
import { gunzipSync } from 'node:zlib';
import { FEED_LIMITS } from '#domain/calendars/calendar-values';
import {
  checkFeedAddress,
  isPermittedIp,
  NOT_PUBLIC,
  type AddressPolicy,
} from '#domain/calendars/feed-address';
import { FeedError } from '#domain/calendars/ical/feed-error';
import type { Parsed } from '#domain/parsed';

const MAX_BYTES = FEED_LIMITS.megabytes * 1024 * 1024;
const TOO_LARGE = `Der Kalender ist größer als ${FEED_LIMITS.megabytes} MB.`;
const REDIRECTS = [301, 302, 303, 307, 308];

export const addressPolicy = (): AddressPolicy => ({
  allowLoopback: process.env.ALLOW_LOOPBACK_FEEDS === 'true',
});

/** Judges the very addresses that the connection uses, so a name cannot change after the check. */
const guardedLookup: LookupFunction = (host, options, done) => {
  lookup(host, options, (error, found, family) => {
    if (error) return done(error, found, family);
    const addresses = typeof found === 'string' ? [found] : found.map(({ address }) => address);
    const permitted = addresses.every((address) => isPermittedIp(address, addressPolicy()));
    done(permitted ? null : new FeedError(NOT_PUBLIC), found, family);
  });
};

function request(url: URL, signal: AbortSignal): Promise<IncomingMessage> {
  const headers = { accept: 'text/calendar, */*;q=0.5', 'user-agent': 'LuettjeKoje-Kalender/1.0' };
  const client = url.protocol === 'https:' ? https : http;
  return new Promise((resolve, reject) => {
    client
      .get(url, { headers, signal, lookup: guardedLookup, agent: false }, resolve)
      .on('error', reject);
  });
}

async function bodyOf(response: IncomingMessage): Promise<Buffer> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of response as AsyncIterable<Buffer>) {
    size += chunk.length;
    if (size > MAX_BYTES) throw new FeedError(TOO_LARGE);
    chunks.push(chunk);
  }
  const body = Buffer.concat(chunks);
  // Some servers compress without being asked.
  const isCompressed = body[0] === 0x1f && body[1] === 0x8b;
  return isCompressed ? gunzipSync(body, { maxOutputLength: MAX_BYTES }) : body;
}

function statusProblem(status: number): string {
  return [400, 401, 403, 404, 410].includes(status)
    ? `Das Portal kennt diese Adresse nicht oder nicht mehr (Fehler ${status}). Bitte kopieren Sie den iCal-Link neu.`
    : `Das Portal antwortet mit Fehler ${status}.`;
}

async function follow(address: string, signal: AbortSignal, redirects = 0): Promise<Buffer> {
  const url = checkFeedAddress(address, addressPolicy());
  if (!url.ok) {
    throw new FeedError(redirects ? `Das Portal leitet weiter. ${url.message}` : url.message);
  }
  const response = await request(url.value, signal);
  const { statusCode = 0, headers } = response;
  if (statusCode === 200) return bodyOf(response);
  response.destroy();
  if (!REDIRECTS.includes(statusCode) || !headers.location) {
    throw new FeedError(statusProblem(statusCode));
  }
  if (redirects >= FEED_LIMITS.redirects) throw new FeedError('Das Portal leitet zu oft weiter.');
  return follow(new URL(headers.location, url.value).href, signal, redirects + 1);
}

function causeOf(error: unknown, signal: AbortSignal): string {
  if (error instanceof FeedError) return error.message;
  if (signal.aborted)
    return `Das Portal hat nicht binnen ${FEED_LIMITS.seconds} Sekunden geantwortet.`;
  const { code = '' } = error as { code?: string };
  if (code === 'ERR_BUFFER_TOO_LARGE') return TOO_LARGE;
  if (code === 'ENOTFOUND') return 'Der Server in dieser Adresse ist unbekannt.';
  if (/CERT|TLS|SSL|SIGNATURE/.test(code)) return 'Die Verbindung zum Portal ist nicht sicher.';
  return 'Die Verbindung zum Portal kam nicht zustande oder brach ab.';
}

/** The file at a feed's address, or in German why it could not be had. */
export async function downloadFeed(address: string): Promise<Parsed<Buffer>> {
  const signal = AbortSignal.timeout(FEED_LIMITS.seconds * 1000);
  try {
    return { ok: true, value: await follow(address, signal) };
  } catch (error) {
    return { ok: false, message: causeOf(error, signal) };
  }
}

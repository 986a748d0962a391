import { createHash } from 'node:crypto';
import { pipeline, type Readable } from 'node:stream';
import { constants, createGunzip, createGzip } from 'node:zlib';
import type { AttributeValue } from '@aws-sdk/client-dynamodb';

// An archive is gzipped JSON, one value a line: a header, the entries, and their checksum.

const FORMAT = 'luettje-koje-backup';
const FORMAT_VERSION = 1;
const CHUNK_BYTES = 256 * 1024;

export interface RecordEntry {
  model: string;
  item: Record<string, AttributeValue>;
}

export interface FileEntry {
  key: string;
  headers: {
    ContentType?: string;
    CacheControl?: string;
    ContentDisposition?: string;
    Metadata?: Record<string, string>;
  };
  base64: string;
}

export type ArchiveEntry = RecordEntry | FileEntry;

export class NewerArchive extends Error {}

const withSortedKeys = (_key: string, value: unknown) =>
  typeof value === 'object' && value !== null && !Array.isArray(value)
    ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
    : value;

/** Equal entries give equal lines, in whatever order a backend returns attributes. */
export const lineOf = (entry: ArchiveEntry): string => JSON.stringify(entry, withSortedKeys);

/** A pipeline destroys its last stream with any error, and so tells whoever reads that one. */
const leaveToReader = () => undefined;

/** The archive's bytes. Lines are asked for only as fast as these are taken. */
export function packArchive(lines: AsyncIterable<string>): Readable {
  async function* content() {
    yield `${JSON.stringify({ format: FORMAT, version: FORMAT_VERSION, createdAt: new Date() })}\n`;
    const checksum = createHash('sha256');
    for await (const line of lines) {
      checksum.update(line);
      yield `${line}\n`;
    }
    yield `${JSON.stringify({ sha256: checksum.digest('hex') })}\n`;
  }
  // Nearly all of a large archive is photos, in which more effort finds nothing.
  const gzip = createGzip({ level: constants.Z_BEST_SPEED, chunkSize: CHUNK_BYTES });
  return pipeline(content, gzip, leaveToReader);
}

function checkHeader(line: string): void {
  const { format, version } = JSON.parse(line) as { format?: string; version?: number };
  if (format !== FORMAT || !version) throw new Error('it has no header');
  if (version > FORMAT_VERSION) throw new NewerArchive();
}

/** Not readline: later versions of Node also end a line at U+2028, which a guest's text may hold. */
async function* linesIn(packed: Readable): AsyncGenerator<string> {
  const unpacked = pipeline(packed, createGunzip({ chunkSize: CHUNK_BYTES }), leaveToReader);
  let begun = '';
  for await (const chunk of unpacked.setEncoding('utf8') as AsyncIterable<string>) {
    const [first, ...others] = chunk.split('\n');
    const lines = [begun + first, ...others];
    begun = lines.pop() ?? '';
    yield* lines;
  }
  if (begun) yield begun;
}

/** Damage shows at the end at the latest, so read an archive through before acting on it. */
export async function* unpackArchive(packed: Readable): AsyncGenerator<ArchiveEntry> {
  const checksum = createHash('sha256');
  let part: 'header' | 'entries' | 'end' = 'header';
  for await (const line of linesIn(packed)) {
    if (part === 'end') throw new Error('it goes on after its end');
    if (part === 'header') {
      checkHeader(line);
      part = 'entries';
      continue;
    }
    const value = JSON.parse(line) as ArchiveEntry | { sha256: string };
    if ('sha256' in value) {
      if (value.sha256 !== checksum.digest('hex')) throw new Error('its checksum is wrong');
      part = 'end';
    } else {
      checksum.update(line);
      yield value;
    }
  }
  if (part !== 'end') throw new Error('it is cut off');
}

import { createHash } from 'node:crypto';
import { createReadStream, createWriteStream } from 'node:fs';
import { rename, rm } from 'node:fs/promises';
import { pipeline } from 'node:stream/promises';
import { createGunzip, createGzip } from 'node:zlib';
import type { AttributeValue } from '@aws-sdk/client-dynamodb';
import { StartError } from '../../local/start-error';

// An archive is gzipped JSON, one value a line: a header, the entries, and their checksum.

const FORMAT = 'luettje-koje-backup';
const FORMAT_VERSION = 1;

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

const withSortedKeys = (_key: string, value: unknown) =>
  typeof value === 'object' && value !== null && !Array.isArray(value)
    ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
    : value;

/** Equal entries give equal lines, in whatever order a backend returns attributes. */
export const lineOf = (entry: ArchiveEntry): string => JSON.stringify(entry, withSortedKeys);

/** The file appears only once it is whole. */
export async function writeArchive(file: string, lines: AsyncIterable<string>): Promise<void> {
  async function* content() {
    yield `${JSON.stringify({ format: FORMAT, version: FORMAT_VERSION, createdAt: new Date() })}\n`;
    const checksum = createHash('sha256');
    for await (const line of lines) {
      checksum.update(line);
      yield `${line}\n`;
    }
    yield `${JSON.stringify({ sha256: checksum.digest('hex') })}\n`;
  }
  const draft = `${file}.part`;
  try {
    await pipeline(content, createGzip(), createWriteStream(draft, { mode: 0o600, flush: true }));
    await rename(draft, file);
  } finally {
    await rm(draft, { force: true });
  }
}

function checkHeader(line: string, file: string): void {
  const { format, version } = JSON.parse(line) as { format?: string; version?: number };
  if (format !== FORMAT || !version) throw new Error('it has no header');
  if (version > FORMAT_VERSION)
    throw new StartError(`${file} is from a newer release. Update to restore it.`);
}

/** Not readline: later versions of Node also end a line at U+2028, which a guest's text may hold. */
async function* linesIn(file: string): AsyncGenerator<string> {
  const unpacked = createGunzip().setEncoding('utf8');
  createReadStream(file)
    .on('error', (error) => unpacked.destroy(error))
    .pipe(unpacked);
  let begun = '';
  for await (const chunk of unpacked as AsyncIterable<string>) {
    const [first, ...others] = chunk.split('\n');
    const lines = [begun + first, ...others];
    begun = lines.pop() ?? '';
    yield* lines;
  }
  if (begun) yield begun;
}

async function* checkedEntries(file: string): AsyncGenerator<ArchiveEntry> {
  const checksum = createHash('sha256');
  let part: 'header' | 'entries' | 'end' = 'header';
  for await (const line of linesIn(file)) {
    if (part === 'end') throw new Error('it goes on after its end');
    if (part === 'header') {
      checkHeader(line, file);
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

/** Damage shows at the end at the latest, so read an archive through before acting on it. */
export async function* readArchive(file: string): AsyncGenerator<ArchiveEntry> {
  try {
    yield* checkedEntries(file);
  } catch (error) {
    if (error instanceof StartError) throw error;
    const { code, message } = error as NodeJS.ErrnoException;
    throw new StartError(
      code === 'ENOENT'
        ? `${file} does not exist.`
        : `${file} is damaged or no backup: ${message}.`,
    );
  }
}

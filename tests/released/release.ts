import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { unzipSync } from 'fflate';
import { buildASTSchema, findBreakingChanges, parse } from 'graphql';
import { searchable } from '#domain/mail/stored-mail';
import { MASK } from '#domain/secrets/mask-secrets';
import { readArchive } from '../../scripts/backup/archive';
import { filesOf, recordsOf } from '../../scripts/backup/stores';
import { localTarget } from '../../scripts/target/target';

export const RELEASES = readdirSync(import.meta.dirname).filter((name) => /^v\d+$/.test(name));

/** What a release served and stored. `now` is when that was. */
export function release(name) {
  const file = (part) => path.join(import.meta.dirname, name, part);
  return {
    ...JSON.parse(readFileSync(file('answers.json'), 'utf8')),
    schema: readFileSync(file('schema.graphql'), 'utf8'),
    archive: file('backup.gz'),
    /** For `startBackend`'s `fill`. */
    unpack(folder) {
      for (const [part, bytes] of Object.entries(
        unzipSync(readFileSync(file('data-folder.zip'))),
      )) {
        mkdirSync(path.dirname(path.join(folder, part)), { recursive: true });
        writeFileSync(path.join(folder, part), bytes);
      }
    },
  };
}

const APPSYNC_SCALARS = 'Date Time DateTime Timestamp Email JSON Phone URL IPAddress'
  .split(' ')
  .map((name) => `scalar AWS${name}`)
  .join('\n');

const built = (text) => buildASTSchema(parse(APPSYNC_SCALARS + '\n' + text), { assumeValid: true });

export const breakingChanges = (released, current) =>
  findBreakingChanges(built(released), built(current)).map(({ description }) => description);

/** What v1 stored in the open, and later releases hide. */
export async function secretsOf(archive) {
  const secrets = ['Schlüsselkasten: 4711, WLAN: MusterKennwort99', '4711', 'MusterKennwort99'];
  for await (const { model, item } of readArchive(archive))
    if (model === 'GuestLink') secrets.push(item.id.S);
  return secrets;
}

/** The one change that a release may make to stored data: in a mail's words, the mask for a secret. */
function isOnlyMasked(model, field, released, stored, secrets) {
  if (model !== 'ContactCommunication') return false;
  // The stamp of that write, which no client sees.
  if (field === 'revision') return true;
  if (!['content', 'emailBodyText', 'searchText'].includes(field)) return false;
  const spellings = secrets.flatMap((secret) => [secret, searchable(secret)]);
  return stored.S === spellings.reduce((text, secret) => text.replaceAll(secret, MASK), released.S);
}

/** Each attribute and file of the archive that the backend lacks, or has with another value. */
export async function losses(archive, backend) {
  const secrets = await secretsOf(archive);
  const target = await localTarget(backend.dataFolder);
  const stored = new Map();
  for await (const { model, item } of recordsOf(target).all())
    stored.set(`${model}/${item.id.S}`, item);

  const found = [];
  for await (const entry of readArchive(archive)) {
    if ('key' in entry) {
      if (!isDeepStrictEqual(asJson(await filesOf(target).read(entry.key)), entry))
        found.push(entry.key);
      continue;
    }
    const name = `${entry.model}/${entry.item.id.S}`;
    if (!stored.has(name)) found.push(name);
    else
      for (const [field, value] of Object.entries(entry.item)) {
        const now = stored.get(name)[field];
        if (isDeepStrictEqual(now, value)) continue;
        if (!isOnlyMasked(entry.model, field, value, now, secrets)) found.push(`${name}.${field}`);
      }
  }
  return found;
}

const asJson = (value) => JSON.parse(JSON.stringify(value ?? null));

import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { unzipSync } from 'fflate';
import { buildASTSchema, findBreakingChanges, parse } from 'graphql';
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

/** Each attribute and file of the archive that the backend lacks, or has with another value. */
export async function losses(archive, backend) {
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
      for (const [field, value] of Object.entries(entry.item))
        if (!isDeepStrictEqual(stored.get(name)[field], value)) found.push(`${name}.${field}`);
  }
  return found;
}

const asJson = (value) => JSON.parse(JSON.stringify(value ?? null));

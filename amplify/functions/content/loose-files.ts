import { randomBytes } from 'node:crypto';
import { deleteFiles, getFile, listFiles, putFile } from '../../shared/files';
import { withoutFailing } from '../../shared/report-failure';
import { allRows } from '../../shared/tables';
import { transact } from '../../shared/transact';
import type { Transaction } from '../../shared/transaction';
import { PREFIXES } from '../../storage/prefixes';

// A file and its record cannot change together. So each change first notes, in a folder of its own
// under temp/uploads/, which files it may leave without a record. Only noted files are ever deleted.

const NOTE = 'loose-files.json';

/** Begins with the time, so that a folder's age needs no look-up. */
export const newFolder = (): string => `${Date.now()}-${randomBytes(8).toString('hex')}`;
export const isFolder = (name: string): boolean => /^\d{13}-[\da-f]{16}$/.test(name);
export const folderKey = (folder: string): string => `${PREFIXES.uploads}${folder}/`;

export interface WithFiles {
  s3Key?: string | null;
  variants?: readonly { key: string }[] | null;
}

const keysIn = ({ s3Key, variants }: WithFiles): string[] => [
  ...new Set([...(variants ?? []).map(({ key }) => key), ...(s3Key ? [s3Key] : [])]),
];

export const noteLooseFiles = (folder: string, keys: readonly string[]): Promise<void> =>
  putFile(folderKey(folder) + NOTE, JSON.stringify(keys), 'application/json');

export async function deleteUnused(keys: readonly string[]): Promise<void> {
  const records = await Promise.all([allRows('GalleryImage'), allRows('ActivityItem')]);
  const used = new Set(records.flat().flatMap(keysIn));
  const isOurs = (key: string) =>
    key.startsWith(PREFIXES.galleryImages) || key.startsWith(PREFIXES.activityImages);
  await deleteFiles(keys.filter((key) => isOurs(key) && !used.has(key)));
}

/** Deletes the noted files that no record uses, and then the folder. */
export async function closeFolder(folder: string): Promise<void> {
  const contents = await listFiles(folderKey(folder));
  const note = contents.find((key) => key.endsWith(NOTE));
  if (note)
    await deleteUnused(JSON.parse(new TextDecoder().decode(await getFile(note))) as string[]);
  await deleteFiles(contents);
}

type Release = (records: readonly WithFiles[]) => Promise<void>;

/** A transaction that lets go of pictures. Their files are deleted once it has been committed. */
export async function transactReleasing<T>(
  work: (tx: Transaction, release: Release) => Promise<T>,
): Promise<T> {
  const folder = newFolder();
  const keys = new Set<string>();
  const release: Release = async (records) => {
    for (const key of records.flatMap(keysIn)) keys.add(key);
    if (keys.size > 0) await noteLooseFiles(folder, [...keys]);
  };
  const result = await transact((tx) => work(tx, release));
  if (keys.size > 0) await withoutFailing('Deleting picture files', () => closeFolder(folder));
  return result;
}

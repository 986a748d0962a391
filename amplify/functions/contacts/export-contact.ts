import { strToU8, zipSync, type Zippable } from 'fflate';
import { fullName } from '../../../domain/contacts/full-name';
import { berlinDay } from '../../../domain/days/berlin-time';
import { downloadAddress, getFile, putFile } from '../../shared/files';
import { newToken } from '../../shared/ids';
import { inBatches } from '../../shared/in-batches';
import type { Operation } from '../../shared/resolver';
import { loadDossier, type Dossier } from './dossier';
import { dossierText } from './dossier-text';
import { exportFolderOf } from './export-files';

const MOST_FILE_BYTES = 150_000_000;
const FILES_AT_ONCE = 5;
/** Without it, older Windows editors read umlauts wrongly. */
const BYTE_ORDER_MARK = '\uFEFF';

/** A mail's original holds its attachments. */
function storedFiles({ communications, spam }: Dossier): { name: string; key: string }[] {
  return [...communications, ...spam].flatMap(({ id, createdAt, s3Key: key }) =>
    key ? [{ name: `e-mails/${berlinDay(createdAt)}-${id}.eml`, key }] : [],
  );
}

async function fileIfStored(key: string): Promise<Uint8Array | undefined> {
  try {
    return await getFile(key);
  } catch (error) {
    if (error instanceof Error && error.name === 'NoSuchKey') return undefined;
    throw error;
  }
}

async function collectFiles(dossier: Dossier) {
  const files: Zippable = {};
  const omitted: string[] = [];
  let bytes = 0;
  for (const batch of inBatches(storedFiles(dossier), FILES_AT_ONCE)) {
    const full = bytes > MOST_FILE_BYTES;
    const contents = full ? [] : await Promise.all(batch.map(({ key }) => fileIfStored(key)));
    batch.forEach(({ name }, index) => {
      const content = contents[index];
      // Compressing so much would outlast the request.
      if (content) files[name] = [content, { level: 0 }];
      else omitted.push(`${name} (${full ? 'passt nicht mehr hinein' : 'nicht mehr gespeichert'})`);
      bytes += content?.length ?? 0;
    });
  }
  return { files, omitted };
}

const withoutPlumbing = (key: string, value: unknown) =>
  ['__typename', 'revision', 'listKey', 'mailboxKey'].includes(key) ? undefined : value;

export const exportContact: Operation<'exportContact'> = async ({ id }) => {
  const now = new Date();
  const dossier = await loadDossier(id);
  const { files, omitted } = await collectFiles(dossier);
  const archive = zipSync({
    'auskunft.txt': strToU8(BYTE_ORDER_MARK + dossierText(dossier, omitted, now)),
    'daten.json': strToU8(JSON.stringify(dossier, withoutPlumbing, 2)),
    ...files,
  });
  const key = `${exportFolderOf(id)}${newToken()}.zip`;
  await putFile(key, archive, 'application/zip');
  const name = fullName(dossier.contact).replace(/[^\p{L}\p{N}]+/gu, '-');
  const filename = `Auskunft-${name}-${berlinDay(now)}.zip`;
  return { url: await downloadAddress(key, filename), filename };
};

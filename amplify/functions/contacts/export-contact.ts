import { strToU8, zipSync, type Zippable } from 'fflate';
import { fullName } from '#domain/contacts/full-name';
import { berlinDay } from '#domain/days/berlin-time';
import { invoiceFilename } from '#domain/invoices/issued-invoices';
import { downloadAddress, getFile, putFile } from '../../shared/files';
import { newToken } from '../../shared/ids';
import { inBatches } from '../../shared/in-batches';
import type { Operation } from '../../shared/resolver';
import { filesOfMail } from './contact-records';
import { loadDossier, type Dossier } from './dossier';
import { dossierText } from './dossier-text';
import { exportFolderOf } from './export-files';

const MOST_FILE_BYTES = 150_000_000;
const FILES_AT_ONCE = 5;
/** Without it, older Windows editors read umlauts wrongly. */
const BYTE_ORDER_MARK = '\uFEFF';

async function filesToPack(mail: Dossier['communications' | 'spam'][number]) {
  const folder = `e-mails/${berlinDay(mail.createdAt)}-${mail.id}`;
  // A received mail's original holds its attachments; a sent one has only those.
  if (mail.s3Key) return [{ name: `${folder}.eml`, key: mail.s3Key }];
  const keys = await filesOfMail(mail);
  return keys.map((key) => ({ name: `${folder}/${key.split('/').at(-1)}`, key }));
}

async function storedFiles({ communications, spam, bookings }: Dossier) {
  const invoices = bookings
    .flatMap((booking) => booking.invoices)
    .map((invoice) => ({ name: `rechnungen/${invoiceFilename(invoice)}`, key: invoice.s3Key }));
  const mails = await Promise.all([...communications, ...spam].map(filesToPack));
  return [...invoices, ...mails.flat()];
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
  for (const batch of inBatches(await storedFiles(dossier), FILES_AT_ONCE)) {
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

/** Stores the ZIP file in `folder`, and gives its address. */
export async function packDossier(name: string, dossier: Dossier, folder: string) {
  const now = new Date();
  const { files, omitted } = await collectFiles(dossier);
  const archive = zipSync({
    'auskunft.txt': strToU8(BYTE_ORDER_MARK + dossierText(name, dossier, omitted, now)),
    'daten.json': strToU8(JSON.stringify(dossier, withoutPlumbing, 2)),
    ...files,
  });
  const key = `${folder}${newToken()}.zip`;
  await putFile(key, archive, 'application/zip');
  const filename = `Auskunft-${name.replace(/[^\p{L}\p{N}]+/gu, '-')}-${berlinDay(now)}.zip`;
  return { url: await downloadAddress(key, filename), filename };
}

export const exportContact: Operation<'exportContact'> = async ({ id }) => {
  const dossier = await loadDossier(id);
  return packDossier(fullName(dossier.contact), dossier, exportFolderOf(id));
};

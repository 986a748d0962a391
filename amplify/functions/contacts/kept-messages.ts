import { Refusal } from '#domain/refusal';
import { withdrawBackup } from '../../shared/backup/backup-run';
import { deleteFiles, listFiles } from '../../shared/files';
import type { Operation } from '../../shared/resolver';
import { getRow } from '../../shared/tables';
import { transact } from '../../shared/transact';
import { detachedMessagesOf, spamFrom } from './contact-records';
import { eraseAddress, isOthersToo } from './erase-address';
import { packDossier } from './export-contact';
import { keptExportFolderOf } from './export-files';
import { removeMessages } from './remove-messages';

/** Everything that was kept of the person whose message this is. */
async function keptWith(id: string) {
  const message = await getRow('ContactCommunication', id);
  if (!message || message.contactId) {
    throw new Refusal('NOT_FOUND', 'Diese Einträge gibt es nicht mehr.');
  }
  const others = (await detachedMessagesOf(message.ownerAddress)).filter((m) => m.id !== id);
  return { message, others, folder: keptExportFolderOf(message.ownerAddress ?? id) };
}

export const exportKeptCommunications: Operation<'exportKeptCommunications'> = async ({ id }) => {
  const { message, others, folder } = await keptWith(id);
  const dossier = {
    communications: [message, ...others].sort((a, b) => a.createdAt.localeCompare(b.createdAt)),
    spam: await spamFrom(message.ownerAddress),
    bookings: [],
  };
  return packDossier(message.ownerName ?? 'Unbekannt', dossier, folder);
};

/** The message that was named goes last, so that after an interruption it is still there to name. */
export const deleteKeptCommunications: Operation<'deleteKeptCommunications'> = async ({ id }) => {
  const { message, others, folder } = await keptWith(id);
  await removeMessages(
    null,
    others.map((other) => other.id),
    'delete',
  );
  if (!(await isOthersToo(message.ownerAddress))) await eraseAddress(message.ownerAddress);
  await deleteFiles(await listFiles(folder));
  await removeMessages(null, [id], 'delete');
  await transact(withdrawBackup);
  return others.length + 1;
};

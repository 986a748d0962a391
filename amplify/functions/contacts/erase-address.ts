import { deleteFiles, listFiles } from '../../shared/files';
import { eraseEntries, outboxOfAddress } from '../../shared/outbox/erase-outbox';
import { getRow } from '../../shared/tables';
import { deleteRows } from '../../shared/transact';
import { filesOfMail, spamFrom } from './contact-records';
import { keptExportFolderOf } from './export-files';

type Address = string | null | undefined;

/** What hangs on an address that another contact has too is that contact's as well, and stays. */
export async function isOthersToo(address: Address, contactId?: string): Promise<boolean> {
  const sharing = (await getRow('ContactAddress', address ?? ''))?.contactIds ?? [];
  return sharing.some((id) => id !== contactId);
}

/** The spam from an address, what was on its way to it, and exports made by it. */
export async function eraseAddress(address: Address): Promise<void> {
  if (!address) return;
  await eraseEntries(await outboxOfAddress(address));
  for (const spam of await spamFrom(address)) {
    await deleteFiles(await filesOfMail(spam));
    await deleteRows('SpamCommunication', [spam.id]);
  }
  await deleteFiles(await listFiles(keptExportFolderOf(address)));
}

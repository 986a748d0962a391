import { Refusal } from '#domain/refusal';
import { deleteFiles, listFiles } from '../../shared/files';
import { mailFilesPrefix } from '../../shared/mail/mail-keys';
import type { Operation } from '../../shared/resolver';
import { getRow } from '../../shared/tables';
import { transact } from '../../shared/transact';

export const deleteSpamCommunication: Operation<'deleteSpamCommunication'> = async ({
  input: { id },
}) => {
  // Confirmed and without its original, it can no longer be rescued with files that are about to go.
  const spam = await transact(async (tx) => {
    const stored = await tx.get('SpamCommunication', id);
    if (!stored) throw new Refusal('NOT_FOUND', 'Diese E-Mail gibt es nicht mehr.');
    return stored.reviewStatus === 'CONVERTED_TO_CONTACT'
      ? stored
      : tx.put('SpamCommunication', { ...stored, reviewStatus: 'CONFIRMED_SPAM', s3Key: null });
  });
  if (!(await getRow('ContactCommunication', id)))
    await deleteFiles(await listFiles(mailFilesPrefix(id)));
  await transact((tx) => tx.delete('SpamCommunication', id));
  return spam;
};

import { Refusal } from '#domain/refusal';
import { deleteFiles, listFiles } from '../../shared/files';
import { mailFilesPrefix } from '../../shared/mail/mail-keys';
import type { Operation } from '../../shared/resolver';
import { getRow } from '../../shared/tables';
import { transact } from '../../shared/transact';

export const deleteSpamCommunication: Operation<'deleteSpamCommunication'> = async ({
  input: { id },
}) => {
  // Confirming first keeps a conversion from taking over files that are about to go.
  const spam = await transact(async (tx) => {
    const stored = await tx.get('SpamCommunication', id);
    if (!stored) throw new Refusal('NOT_FOUND', 'Diese E-Mail gibt es nicht mehr.');
    return stored.reviewStatus === 'PENDING'
      ? tx.put('SpamCommunication', { ...stored, reviewStatus: 'CONFIRMED_SPAM' })
      : stored;
  });
  if (!(await getRow('ContactCommunication', id)))
    await deleteFiles(await listFiles(mailFilesPrefix(id)));
  await transact((tx) => tx.delete('SpamCommunication', id));
  return spam;
};

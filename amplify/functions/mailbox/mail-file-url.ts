import { jsonList, type StoredAttachment } from '#domain/mail/stored-mail';
import { Refusal } from '#domain/refusal';
import { downloadAddress } from '../../shared/files';
import type { Operation } from '../../shared/resolver';
import { getRow } from '../../shared/tables';

/** The key comes from the record, so a caller can reach no file but a mail's. */
export const getMailFileUrl: Operation<'getMailFileUrl'> = async ({ id, attachment }) => {
  const mail =
    (await getRow('ContactCommunication', id)) ?? (await getRow('SpamCommunication', id));
  const file =
    attachment == null
      ? { s3Key: mail?.s3Key, filename: 'E-Mail.eml' }
      : jsonList<StoredAttachment>(mail?.attachments)[attachment];
  if (!file?.s3Key) throw new Refusal('NOT_FOUND', 'Diese Datei gibt es nicht mehr.');
  return downloadAddress(file.s3Key, file.filename);
};

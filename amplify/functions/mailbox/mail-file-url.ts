import { jsonList } from '#domain/json-list';
import type { StoredAttachment } from '#domain/mail/stored-mail';
import { Refusal } from '#domain/refusal';
import { downloadAddress } from '../../shared/files';
import type { Operation } from '../../shared/resolver';
import { getRow } from '../../shared/tables';
import { isOpenToEditors } from './open-to-editors';

/** The key comes from the record, so a caller can reach no file but a mail's. */
export const getMailFileUrl: Operation<'getMailFileUrl'> = async ({ id, attachment }, caller) => {
  const mail =
    (await getRow('ContactCommunication', id)) ?? (await getRow('SpamCommunication', id));
  const attached =
    attachment == null ? undefined : jsonList<StoredAttachment>(mail?.attachments)[attachment];
  const file = attachment == null ? { s3Key: mail?.s3Key, filename: 'E-Mail.eml' } : attached;
  if (!mail || !file?.s3Key) throw new Refusal('NOT_FOUND', 'Diese Datei gibt es nicht mehr.');
  if (!caller.isAdmin && !(await isOpenToEditors(mail, attached))) {
    throw new Refusal(
      'FORBIDDEN',
      'Diese Datei öffnen nur Administratoren: Sie kann einen Gästelink oder den Schlüsselcode enthalten.',
    );
  }
  return downloadAddress(file.s3Key, file.filename);
};

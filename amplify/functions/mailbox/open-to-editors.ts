import { jsonList, type StoredAttachment } from '#domain/mail/stored-mail';
import type { Mask } from '#domain/secrets/mask-secrets';
import { maskedFields, showsMask } from '#domain/secrets/masked-fields';
import type { Row } from '../../data/rows';
import { getFile } from '../../shared/files';
import { loadMask } from '../../shared/hide-secrets';
import { getRow } from '../../shared/tables';

type Mail = Row<'ContactCommunication'> | Row<'SpamCommunication'>;

/** Mails within a mail and archives encode what they hold. */
const PACKED = /^message\/|zip|tnef|ms-outlook|\.(?:eml|msg|mht|7z|rar)$/i;
/** More is not searched while someone waits. */
const MOST_TEXT_BYTES = 1_000_000;

const isText = ({ contentType, size }: StoredAttachment) =>
  contentType.startsWith('text/') && size <= MOST_TEXT_BYTES;

async function textIsClean({ s3Key }: StoredAttachment, mask: Mask): Promise<boolean> {
  // Without its zeros, UTF-16 reads as text too.
  const text = Buffer.from(await getFile(s3Key))
    .toString()
    .replaceAll('\0', '');
  return mask(text) === text;
}

/**
 * A file is kept as it came, so it cannot be masked. Text is searched. A picture or a PDF could
 * show the guest's page, and is held back where its mail is that of a guest with a booking.
 */
export async function isOpenToEditors(mail: Mail, attachment?: StoredAttachment): Promise<boolean> {
  const mask = await loadMask();
  const heldSecret = showsMask(mail) || Object.keys(maskedFields(mail, mask)).length > 0;
  const unread = mail.bodyTruncated || ('contentParsed' in mail && mail.contentParsed === false);
  if (!attachment && (heldSecret || unread)) return false;

  const contact = mail.contactId ? await getRow('Contact', mail.contactId) : undefined;
  const mayShowSecret = heldSecret || Boolean(contact?.bookingIds.length);
  for (const file of attachment ? [attachment] : jsonList<StoredAttachment>(mail.attachments)) {
    if (PACKED.test(file.contentType) || PACKED.test(file.filename)) return false;
    if (isText(file) ? !(await textIsClean(file, mask)) : mayShowSecret) return false;
  }
  return true;
}

import { jsonList } from '#domain/json-list';
import type { StoredAttachment } from '#domain/mail/stored-mail';
import type { Mask } from '#domain/secrets/mask-secrets';
import { maskedFields, showsMask } from '#domain/secrets/masked-fields';
import type { Row } from '../../data/rows';
import { findContactByAddress } from '../../shared/contacts/contact-addresses';
import { getFile } from '../../shared/files';
import { loadMask } from '../../shared/hide-secrets';
import { transact } from '../../shared/transact';

type Mail = Row<'ContactCommunication'> | Row<'SpamCommunication'>;

/** Mails within a mail and archives encode what they hold. */
const PACKED = /^message\/|zip|tnef|ms-outlook|\.(?:eml|msg|mht|7z|rar)$/i;
/** More is not searched while someone waits. */
const MOST_TEXT_BYTES = 1_000_000;

const isText = ({ contentType, size }: StoredAttachment) =>
  contentType.startsWith('text/') && size <= MOST_TEXT_BYTES;

const BASE64_LINES = /(?:^[A-Za-z\d+/]{4,}={0,2}\r?\n)+/gm;

async function isClean(key: string, mask: Mask): Promise<boolean> {
  const start = Buffer.from((await getFile(key)).subarray(0, MOST_TEXT_BYTES));
  // Without its zeros, UTF-16 reads as text too.
  const text = start.toString().replaceAll('\0', '');
  const encoded = text.match(BASE64_LINES) ?? [];
  const all = [text, ...encoded.map((lines) => Buffer.from(lines, 'base64').toString())].join('\n');
  return mask(all) === all;
}

async function isOfBookedGuest({ contactId, emailReplyTo, emailFrom }: Mail): Promise<boolean> {
  const address = emailReplyTo ?? emailFrom;
  const contact = await transact(async (tx) => {
    if (contactId) return tx.get('Contact', contactId);
    return address ? findContactByAddress(tx, address) : undefined;
  });
  return Boolean(contact?.bookingIds.length);
}

/**
 * A file is kept as it came, so it cannot be masked. Text is searched. A picture or a PDF could
 * show the guest's page, and is held back where its mail is that of a guest with a booking.
 */
export async function isOpenToEditors(mail: Mail, attachment?: StoredAttachment): Promise<boolean> {
  const mask = await loadMask();
  const heldSecret = showsMask(mail) || Object.keys(maskedFields(mail, mask)).length > 0;
  if (!attachment && heldSecret) return false;
  const mayShowSecret = heldSecret || (await isOfBookedGuest(mail));

  // The record vouches only for as much of the original as it holds.
  const partlyRead = mail.bodyTruncated || ('contentParsed' in mail && !mail.contentParsed);
  if (!attachment && partlyRead && (mayShowSecret || !(await isClean(mail.s3Key ?? '', mask))))
    return false;

  for (const file of attachment ? [attachment] : jsonList<StoredAttachment>(mail.attachments)) {
    if (PACKED.test(file.contentType) || PACKED.test(file.filename)) return false;
    if (isText(file) ? !(await isClean(file.s3Key, mask)) : mayShowSecret) return false;
  }
  return true;
}

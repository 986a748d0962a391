import { z } from 'zod';
import { line } from '../input/fields';

/** Encoding adds a third, and many mailboxes take no more than 20 MB. */
const ATTACHMENT_LIMITS = { files: 5, bytes: 10 * 1024 * 1024 } as const;

const TOO_LARGE = 'Die Anhänge dürfen zusammen höchstens 10 MB groß sein.';
const TOO_MANY = `Mehr als ${ATTACHMENT_LIMITS.files} Anhänge sind nicht möglich.`;

/** The commonest of the endings that SES and the large mailboxes refuse. */
const PROGRAM =
  /\.(?:app|bat|cmd|com|cpl|exe|hta|jar|jse?|lnk|msi|pif|ps1|reg|scr|vb[es]?|ws[fh])$/i;

/** Why these files cannot go with one mail. */
export function attachmentProblem(
  files: readonly { name: string; size: number }[],
): string | undefined {
  if (files.length > ATTACHMENT_LIMITS.files) return TOO_MANY;
  const empty = files.find(({ size }) => size <= 0);
  if (empty) return `Die Datei „${empty.name}“ ist leer.`;
  const program = files.find(({ name }) => PROGRAM.test(name.trim()));
  if (program)
    return `„${program.name}“ ist ein Programm. Solche Anhänge nehmen Mailserver nicht an.`;
  const bytes = files.reduce((total, { size }) => total + size, 0);
  return bytes > ATTACHMENT_LIMITS.bytes ? TOO_LARGE : undefined;
}

export const uploadedAttachmentsSchema = z
  .array(
    z.object({ key: z.uuid('Diesen Anhang gibt es nicht.'), filename: line('Dateiname', 200) }),
  )
  .max(ATTACHMENT_LIMITS.files, TOO_MANY);

import type { Schema } from '#amplify/data/resource';
import { ApiError } from '../api-error';
import { staff } from '../client';
import { putFile } from '../put-file';
import { useWrite } from '../use-write';

type Draft = Omit<Schema['sendEmailMutation']['args'], 'attachments'> & { files: readonly File[] };

/** The mail is in the outbox, but has not left it, or not for certain. */
export class NotSent extends ApiError {}

const uploads = new WeakMap<File, string>();

/** A second try names the same upload, and so is the same mail. */
async function upload(file: File) {
  const attachment = (key: string) => ({ key, filename: file.name });
  const earlier = uploads.get(file);
  if (earlier) return attachment(earlier);
  const { key, url } = await staff.call(({ mutations }) =>
    mutations.createAttachmentUpload({ size: file.size }),
  );
  await putFile(url, file);
  uploads.set(file, key);
  return attachment(key);
}

async function sendEmail({ files, ...mail }: Draft): Promise<void> {
  const attachments = await Promise.all(files.map(upload));
  const { success, error, unsent } = await staff.call(({ mutations }) =>
    mutations.sendEmailMutation({ ...mail, attachments }),
  );
  if (success) return;
  const cause = error ?? 'Unbekannter Fehler beim E-Mail-Versand';
  const kept = 'Ihr Text ist gespeichert, Sie können dieses Fenster schließen.';
  throw unsent ? new NotSent('FAILED', `${cause} ${kept}`) : new ApiError('FAILED', cause);
}

export const useSendEmail = () => useWrite(sendEmail);

export async function sendTestNotification() {
  const result = await staff.call(({ mutations }) =>
    mutations.sendNotificationMutation({
      type: 'TEST',
      title: 'Testnachricht der Lüttje Koje',
      message: 'Moin! So erfahren Sie künftig von neuen Anfragen und E-Mails.',
    }),
  );
  if (!result.success) throw new ApiError('FAILED', result.error ?? 'Unbekannter Fehler');
  return result;
}

import type { Schema } from '#amplify/data/resource';
import { ApiError } from '../api-error';
import { staff } from '../client';
import { useWrite } from '../use-write';

async function sendEmail(mail: Schema['sendEmailMutation']['args']): Promise<void> {
  const { success, error } = await staff.call(({ mutations }) => mutations.sendEmailMutation(mail));
  if (!success) throw new ApiError('FAILED', error ?? 'Unbekannter Fehler beim E-Mail-Versand');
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

import { defineAuth } from '@aws-amplify/backend';
import { config } from '../config';
import { passwordReset } from '../functions/password-reset/resource';

export const auth = defineAuth({
  loginWith: {
    email: {
      verificationEmailStyle: 'CODE',
      verificationEmailSubject: 'Lüttje Koje: Ihr Bestätigungscode',
      verificationEmailBody: (code) =>
        `Moin! Mit diesem Code setzen Sie ein neues Passwort: ${code()}`,
      userInvitation: {
        emailSubject: 'Lüttje Koje: Ihr Zugang zur Verwaltung',
        emailBody: (user, password) =>
          [
            'Moin! Für Sie wurde ein Zugang zur Verwaltung der Lüttje Koje eingerichtet.',
            `Anmeldung: ${config.siteAddress}/admin/login`,
            `E-Mail-Adresse: ${user()}`,
            `Vorläufiges Passwort: ${password()}`,
            'Es gilt sieben Tage. Bei der ersten Anmeldung wählen Sie Ihr eigenes.',
          ].join('<br><br>'),
      },
    },
  },
  multifactor: { mode: 'OPTIONAL', totp: true },
  accountRecovery: 'EMAIL_ONLY',
  groups: ['admin', 'editor'],
  triggers: { postConfirmation: passwordReset },
});

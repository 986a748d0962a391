import { defineAuth } from '@aws-amplify/backend';
import { passwordReset } from '../functions/password-reset/resource';

export const auth = defineAuth({
  loginWith: {
    email: {
      verificationEmailStyle: 'CODE',
      verificationEmailSubject: 'Lüttje Koje: Ihr Bestätigungscode',
      verificationEmailBody: (code) =>
        `Moin! Mit diesem Code setzen Sie ein neues Passwort: ${code()}`,
    },
  },
  multifactor: { mode: 'OPTIONAL', totp: true },
  accountRecovery: 'EMAIL_ONLY',
  groups: ['admin', 'editor'],
  triggers: { postConfirmation: passwordReset },
});

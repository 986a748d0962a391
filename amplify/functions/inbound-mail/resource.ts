import { defineFunction } from '@aws-amplify/backend';
import { FUNCTION_DEFAULTS, type AppFunction } from '../../infrastructure/app-function';
import { allowFraudModel } from '../../infrastructure/mail-fraud-model';
import { receiveMail } from '../../infrastructure/mail-receiving';
import { CONTACT_NEEDS } from '../../shared/contacts/needs';
import { MAIL_FILE_NEEDS, NOTIFY_NEEDS } from '../../shared/mail/needs';
import { PARKING_NEEDS } from '../../shared/parking-needs';

export const inboundMail: AppFunction = {
  factory: defineFunction({
    ...FUNCTION_DEFAULTS,
    name: 'inbound-mail',
    // A mail of 40 MB is in memory several times over while it is read.
    memoryMB: 1024,
    timeoutSeconds: 120,
    schedule: 'every 15m',
  }),
  needs: [
    { writes: ['SpamCommunication', 'Claim', 'Counter'] },
    CONTACT_NEEDS,
    PARKING_NEEDS,
    MAIL_FILE_NEEDS,
    NOTIFY_NEEDS,
  ],
  extend(lambda, { publish }) {
    publish({ mailRuleSet: receiveMail(lambda).receiptRuleSetName });
    allowFraudModel(lambda);
  },
};

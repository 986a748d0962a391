import { a } from '@aws-amplify/backend';
import { READ_ONLY, staffReads } from '../rights';
import { mailFields } from './mail-fields';

export const mailSchema = {
  FraudLabel: a.enum(['CLEAR', 'SUSPICIOUS', 'PHISHING', 'MALWARE']),
  RecommendedAction: a.enum(['DELIVER', 'QUARANTINE', 'REJECT', 'MANUAL_REVIEW']),
  SpamReviewStatus: a.enum(['PENDING', 'CONFIRMED_SPAM', 'CONVERTED_TO_CONTACT']),

  SpamCommunication: a
    .model({
      ...mailFields(),
      emailFrom: a.string().required(),
      emailTo: a.string().required(),
      fraudScore: a.float().required(),
      reviewStatus: a.ref('SpamReviewStatus').required(),
      reviewedAt: a.datetime(),
      reviewedBy: a.string(),
      reviewNotes: a.string(),
      senderName: a.string(),
      senderEmail: a.string().required(),
    })
    .secondaryIndexes((index) => [
      index('reviewStatus').sortKeys(['createdAt']).name('byReview').queryField('spamByReview'),
      index('senderEmail').name('bySender').queryField('spamBySender'),
    ])
    .disableOperations([...READ_ONLY])
    .authorization(staffReads),
};

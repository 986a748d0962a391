import { a } from '@aws-amplify/backend';

/** What a timeline entry and a spam entry both keep of a mail. */
export const mailFields = () => ({
  subject: a.string(),
  content: a.string().required(),
  emailCc: a.string(),
  emailMessageId: a.string(),
  emailBodyText: a.string(),
  emailBodyHtml: a.string(),
  hasAttachments: a.boolean(),
  s3Key: a.string(),
  attachments: a.json(),
  spamVerdict: a.string(),
  virusVerdict: a.string(),
  spfVerdict: a.string(),
  dkimVerdict: a.string(),
  dmarcVerdict: a.string(),
  fraudLabel: a.ref('FraudLabel'),
  fraudReasons: a.json(),
  fraudIndicators: a.json(),
  recommendedAction: a.ref('RecommendedAction'),
  fraudConfidence: a.float(),
  fraudAnalyzedAt: a.datetime(),
  createdAt: a.datetime().required(),
  createdBy: a.string(),
});

import { a } from '@aws-amplify/backend';

/** What a timeline entry and a spam entry both keep of a mail. */
export const mailFields = () => ({
  subject: a.string(),
  content: a.string().required(),
  emailCc: a.string(),
  emailMessageId: a.string(),
  emailBodyText: a.string(),
  emailBodyHtml: a.string(),
  /** Where an answer goes: a portal's relay names the guest here. */
  emailReplyTo: a.string(),
  emailReferences: a.string().required().array(),
  senderName: a.string(),
  /** The bodies were cut; the original at `s3Key` is whole. */
  bodyTruncated: a.boolean(),
  /** Addresses, subject and content in the spelling that searches use. */
  searchText: a.string(),
  mailProblem: a.ref('MailProblem'),
  /** Set until the problem is mended or dismissed, so that its index is what "Heute" shows. */
  mailProblemAt: a.datetime(),
  mailProblemDetail: a.string(),
  /** Of a mail that we wrote. One without it was sent. */
  deliveryState: a.ref('DeliveryState'),
  deliveryProblem: a.string(),
  /** No person wrote it: an absence note, a bounce, a newsletter, or a mail of the product. */
  isAutomatic: a.boolean(),
  /** Its contact was made from it. */
  createdContact: a.boolean(),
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

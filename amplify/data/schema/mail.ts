import { a } from '@aws-amplify/backend';
import { keysOf } from '#domain/keys-of';
import { MAIL_PROBLEM_LABELS, REVIEW_STATUS_LABELS } from '#domain/mail/mail-values';
import { adminCalls, READ_ONLY, staffCalls, staffReads } from '../rights';
import { servedBy } from '../served-by';
import { mailFields } from './mail-fields';

export const mailSchema = {
  FraudLabel: a.enum(['CLEAR', 'SUSPICIOUS', 'PHISHING', 'MALWARE']),
  RecommendedAction: a.enum(['DELIVER', 'QUARANTINE', 'REJECT', 'MANUAL_REVIEW']),
  SpamReviewStatus: a.enum(keysOf(REVIEW_STATUS_LABELS)),
  MailProblem: a.enum(keysOf(MAIL_PROBLEM_LABELS)),

  SpamCommunication: a
    .model({
      ...mailFields(),
      emailFrom: a.string().required(),
      emailTo: a.string().required(),
      fraudScore: a.float().required(),
      sesReceiptMetadata: a.json(),
      sentAt: a.datetime(),
      reviewStatus: a.ref('SpamReviewStatus').required(),
      reviewedAt: a.datetime(),
      reviewedBy: a.string(),
      reviewNotes: a.string(),
      /** Where the mail went when it was converted. It has the same id there. */
      contactId: a.id(),
      senderEmail: a.string().required(),
    })
    .secondaryIndexes((index) => [
      index('reviewStatus').sortKeys(['createdAt']).name('byReview').queryField('spamByReview'),
      index('senderEmail').name('bySender').queryField('spamBySender'),
    ])
    .disableOperations([...READ_ONLY])
    .authorization(staffReads),

  EmailResult: a.customType({
    success: a.boolean().required(),
    messageId: a.string(),
    error: a.string(),
    /** Set where the mail is recorded but not sent, so that it need not be written again. */
    unsent: a.ref('DeliveryState'),
  }),

  NotificationResult: a.customType({
    success: a.boolean().required(),
    /** Always null: the topic is the password to the hosts' pushes. */
    topic: a.string(),
    /** PUSH or EMAIL. */
    channel: a.string(),
    error: a.string(),
  }),

  UpdateSpamCommunication: a.customType({
    id: a.id().required(),
    reviewStatus: a.ref('SpamReviewStatus').required(),
    reviewNotes: a.string(),
    // Accepted, but set by the server.
    reviewedAt: a.datetime(),
    reviewedBy: a.string(),
  }),

  DeleteSpamCommunication: a.customType({ id: a.id().required() }),

  sendEmailMutation: a
    .mutation()
    .arguments({
      to: a.string().required(),
      subject: a.string().required(),
      message: a.string().required(),
      fromName: a.string(),
      contactId: a.id(),
      /** The timeline entry that is being answered. */
      replyToId: a.id(),
      attachments: a.ref('UploadedAttachment').required().array(),
      requestId: a.string(),
    })
    .returns(a.ref('EmailResult'))
    .authorization(adminCalls)
    .handler(servedBy('sendEmail')),

  sendNotificationMutation: a
    .mutation()
    .arguments({
      type: a.string().required(),
      title: a.string().required(),
      message: a.string().required(),
      priority: a.string(),
      tags: a.string().array(),
      email: a.string(),
      contactName: a.string(),
      subject: a.string(),
    })
    .returns(a.ref('NotificationResult'))
    .authorization(adminCalls)
    .handler(servedBy('sendNotification')),

  scoreEmailForFraud: a
    .query()
    .arguments({ emailData: a.string().required() })
    .returns(a.string())
    .authorization(adminCalls)
    .handler(servedBy('scoreEmail')),

  updateSpamCommunication: a
    .mutation()
    .arguments({ input: a.ref('UpdateSpamCommunication').required() })
    .returns(a.ref('SpamCommunication'))
    .authorization(staffCalls)
    .handler(servedBy('mailbox')),

  deleteSpamCommunication: a
    .mutation()
    .arguments({ input: a.ref('DeleteSpamCommunication').required() })
    .returns(a.ref('SpamCommunication'))
    .authorization(adminCalls)
    .handler(servedBy('mailbox')),

  /** A short-lived address of an attachment, by its position, or else of the original. */
  getMailFileUrl: a
    .query()
    .arguments({ id: a.id().required(), attachment: a.integer() })
    .returns(a.string())
    .authorization(staffCalls)
    .handler(servedBy('mailbox')),
};

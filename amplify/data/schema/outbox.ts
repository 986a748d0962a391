import { a } from '@aws-amplify/backend';
import { keysOf } from '#domain/keys-of';
import { DELIVERY_STATE_LABELS } from '#domain/outbox/delivery';
import {
  adminCalls,
  adminReads,
  NO_OPERATIONS,
  READ_ONLY,
  staffCalls,
  staffReads,
} from '../rights';
import { servedBy } from '../served-by';

export const outboxSchema = {
  DeliveryState: a.enum(keysOf(DELIVERY_STATE_LABELS)),
  OutboxKind: a.enum(['MAIL', 'NOTICE']),

  /** A mail to a guest, under the id of its timeline entry, or a notification of the hosts. */
  OutboxEntry: a
    .model({
      kind: a.ref('OutboxKind').required(),
      subject: a.string().required(),
      contactId: a.id(),
      bookingId: a.id(),
      /** The guest's: whom a mail goes to, or whom a notification is about. */
      address: a.string(),
      /** What it is among the things that happen once for its booking. */
      stepKey: a.string(),
      state: a.ref('DeliveryState').required(),
      problem: a.string(),
      /** Its letter is kept and still true. */
      canResend: a.boolean().required(),
      /** Set from just before a try until its outcome is recorded. */
      tryingSince: a.datetime(),
      /** PUSH or EMAIL. */
      channel: a.string(),
      messageId: a.string(),
      /** Set until it is sent or dismissed, so that its index is what "Heute" shows. */
      openSince: a.datetime(),
      /** When the hosts were told that it needs them. */
      reportedAt: a.datetime(),
      purgeAt: a.timestamp(),
      listKey: a.string().required(),
      createdAt: a.datetime().required(),
    })
    .secondaryIndexes((index) => [
      index('listKey').sortKeys(['openSince']).name('open').queryField('openOutboxEntries'),
      index('contactId').sortKeys(['createdAt']).name('byContact').queryField('outboxByContact'),
      index('address').name('byAddress').queryField(null),
    ])
    .disableOperations([...READ_ONLY])
    .authorization(staffReads),

  /** An entry's real words, as JSON, with links and key codes. Kept while it may be sent (again). */
  OutboxLetter: a
    .model({ content: a.string().required(), purgeAt: a.timestamp() })
    .disableOperations([...NO_OPERATIONS])
    .authorization(adminReads),

  Delivery: a.customType({ state: a.ref('DeliveryState').required(), problem: a.string() }),

  /** A file that was uploaded to the address from `createAttachmentUpload`. */
  UploadedAttachment: a.customType({ key: a.string().required(), filename: a.string().required() }),
  AttachmentUpload: a.customType({ key: a.string().required(), url: a.string().required() }),

  /** Sends what is waiting, has failed, is of unknown outcome or came back. */
  resendMail: a
    .mutation()
    .arguments({ id: a.id().required() })
    .returns(a.ref('Delivery'))
    .authorization(adminCalls)
    .handler(servedBy('outbox')),

  /** Takes a mail's or a notification's problem out of "Heute". What was waiting is not sent. */
  dismissMailProblem: a
    .mutation()
    .arguments({ id: a.id().required() })
    .returns(a.boolean())
    .authorization(staffCalls)
    .handler(servedBy('outbox')),

  createAttachmentUpload: a
    .mutation()
    .arguments({ size: a.integer().required() })
    .returns(a.ref('AttachmentUpload'))
    .authorization(adminCalls)
    .handler(servedBy('sendEmail')),
};

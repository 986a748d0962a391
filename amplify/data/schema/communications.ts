import { a } from '@aws-amplify/backend';
import { COMMUNICATION_TYPE_LABELS, DIRECTION_LABELS } from '#domain/contacts/contact-values';
import { keysOf } from '#domain/keys-of';
import { MESSAGE_OUTLINE } from '../list-indexes';
import { adminCalls, READ_ONLY, staffCalls, staffReads } from '../rights';
import { servedBy } from '../served-by';
import { mailFields } from './mail-fields';

export const communicationSchema = {
  ContactCommunicationType: a.enum(keysOf(COMMUNICATION_TYPE_LABELS)),
  Direction: a.enum(keysOf(DIRECTION_LABELS)),

  ContactCommunication: a
    .model({
      ...mailFields(),
      contactId: a.id(),
      contact: a.belongsTo('Contact', 'contactId'),
      bookingId: a.id(),
      type: a.ref('ContactCommunicationType').required(),
      direction: a.ref('Direction').required(),
      /** A personal note, shown under Notes rather than in the timeline. */
      isPersonal: a.boolean(),
      emailFrom: a.string(),
      emailTo: a.string(),
      contentParsed: a.boolean(),
      sesReceiptMetadata: a.json(),
      fraudScore: a.float(),
      /** The stay that the message asks for. */
      checkInDate: a.date(),
      checkOutDate: a.date(),
      guestCount: a.integer(),
      childAges: a.integer().required().array(),
      /** Other ways to read the same words, each with the four fields above. */
      otherReadings: a.json(),
      specialRequests: a.string(),
      /** The contact whose conversation this mail continues from another address. */
      suggestedContactId: a.id(),
      sentAt: a.datetime(),
      sentBy: a.string(),
      /** Set on mails alone, so that its index is the mailbox. */
      mailboxKey: a.string(),
      /** On a message without a contact, whose it is: export and erasure find it by this. */
      ownerAddress: a.string(),
      /** The name of the deleted contact that it was kept from. */
      ownerName: a.string(),
      /** Counts the edits of a logged entry. */
      version: a.integer(),
      updatedAt: a.datetime().required(),
    })
    .secondaryIndexes((index) => [
      index('contactId')
        .sortKeys(['createdAt'])
        .name('byContact')
        .queryField('communicationsByContact'),
      index('mailboxKey').sortKeys(['createdAt']).name('mailbox').queryField('mailsByCreation'),
      index('mailProblem')
        .sortKeys(['mailProblemAt'])
        .name('byMailProblem')
        .queryField('mailsByProblem'),
      index('type').sortKeys(['createdAt']).name('byType').queryField('communicationsByType'),
      index('direction')
        .sortKeys(['updatedAt'])
        .name('byChange')
        .queryField(null)
        .projection('INCLUDE', MESSAGE_OUTLINE),
      index('ownerAddress').name('byOwnerAddress').queryField(null),
    ])
    .disableOperations([...READ_ONLY])
    .authorization(staffReads),

  /** Without `id` it adds an entry; with one it changes subject, content and time. */
  SaveContactCommunication: a.customType({
    id: a.id(),
    contactId: a.id(),
    type: a.ref('ContactCommunicationType'),
    direction: a.ref('Direction'),
    isPersonal: a.boolean(),
    subject: a.string(),
    content: a.string().required(),
    sentAt: a.datetime(),
    version: a.integer(),
    /** Serves as `version` for a client that has none. */
    updatedAt: a.datetime(),
    requestId: a.string(),
  }),

  DeleteContactCommunication: a.customType({ id: a.id().required() }),

  /** To the contact with `contactId`, or else to a new one with these names. */
  AssignMail: a.customType({
    id: a.id().required(),
    contactId: a.id(),
    firstName: a.string(),
    lastName: a.string(),
    email: a.string(),
    phone: a.string(),
    requestId: a.string(),
  }),

  assignMail: a
    .mutation()
    .arguments({ input: a.ref('AssignMail').required() })
    .returns(a.ref('ContactCommunication'))
    .authorization(adminCalls)
    .handler(servedBy('contacts')),

  saveContactCommunication: a
    .mutation()
    .arguments({ input: a.ref('SaveContactCommunication').required() })
    .returns(a.ref('ContactCommunication'))
    .authorization(staffCalls)
    .handler(servedBy('contacts')),

  deleteContactCommunication: a
    .mutation()
    .arguments({ input: a.ref('DeleteContactCommunication').required() })
    .returns(a.ref('ContactCommunication'))
    .authorization(adminCalls)
    .handler(servedBy('contacts')),
};

import { a } from '@aws-amplify/backend';
import {
  CONTACT_SOURCE_LABELS,
  CONTACT_STATUS_LABELS,
  PREFERENCE_LABELS,
} from '#domain/contacts/contact-values';
import { LIKENESS_LABELS } from '#domain/contacts/same-person';
import { keysOf } from '#domain/keys-of';
import { CONTACT_OUTLINE } from '../list-indexes';
import { adminCalls, READ_ONLY, staffCalls, staffReads } from '../rights';
import { servedBy } from '../served-by';

const editableFields = () => ({
  email: a.string(),
  phone: a.string(),
  company: a.string(),
  street: a.string(),
  postalCode: a.string(),
  city: a.string(),
  country: a.string(),
  source: a.ref('ContactSource'),
  status: a.ref('ContactStatus'),
  checkInDate: a.date(),
  checkOutDate: a.date(),
  guestCount: a.integer(),
  childAges: a.integer().required().array(),
  subject: a.string(),
  communicationPreference: a.ref('ContactCommunicationPreference'),
  notes: a.string(),
  assignedTo: a.string(),
});

/** Accepted, but set by the server. */
const serverTimes = () => ({
  createdAt: a.datetime(),
  updatedAt: a.datetime(),
  lastContactedAt: a.datetime(),
  lastActivityAt: a.datetime(),
});

export const contactSchema = {
  ContactStatus: a.enum(keysOf(CONTACT_STATUS_LABELS)),
  ContactSource: a.enum(keysOf(CONTACT_SOURCE_LABELS)),
  ContactCommunicationPreference: a.enum(keysOf(PREFERENCE_LABELS)),
  Likeness: a.enum(keysOf(LIKENESS_LABELS)),

  Contact: a
    .model({
      firstName: a.string().required(),
      lastName: a.string().required(),
      ...editableFields(),
      source: a.ref('ContactSource').required(),
      status: a.ref('ContactStatus').required(),
      /** The hosts typed the dates or the party, so no message holds them. */
      wishEdited: a.boolean(),
      /** An editor set the address, or moved a booking here. Mails with a secret wait for an admin. */
      emailUnconfirmed: a.boolean(),
      /** From merged contacts. Mail from them is filed here; mail to the guest goes to `email`. */
      otherEmails: a.string().required().array(),
      /** The contacts that became this one. A link to one of them leads here. */
      mergedIds: a.id().required().array(),
      /** Set on the two contacts of a merge until it has ended. */
      mergingFrom: a.id(),
      mergingInto: a.id(),
      /** Contacts that look like this one, but are other people. */
      distinctIds: a.id().required().array(),
      originalMessage: a.string(),
      /** The timeline entry that holds the original message, where there is one. */
      originalCommunicationId: a.id(),
      lastContactedAt: a.datetime(),
      lastActivityAt: a.datetime(),
      /** When the oldest unanswered message came. */
      awaitingReplySince: a.datetime(),
      incomingCount: a.integer().required(),
      /** Tells a delete whether the index has shown it every message. */
      communicationCount: a.integer(),
      /** Kept here because an index may lag behind a booking just made. */
      bookingIds: a.id().required().array().required(),
      /** Set while a delete is under way; nothing new is attached from then on. */
      deletingSince: a.datetime(),
      /** The delete under way takes the messages too. */
      deletesCommunications: a.boolean(),
      version: a.integer().required(),
      listKey: a.string().required(),
      createdAt: a.datetime().required(),
      updatedAt: a.datetime().required(),
      communications: a.hasMany('ContactCommunication', 'contactId'),
      bookings: a.hasMany('Booking', 'contactId'),
      userStatuses: a.hasMany('ContactUserStatus', 'contactId'),
      readStatuses: a.hasMany('UserReadStatus', 'contactId'),
    })
    .secondaryIndexes((index) => [
      index('listKey').sortKeys(['createdAt']).name('byCreation').queryField('contactsByCreation'),
      index('listKey')
        .sortKeys(['awaitingReplySince'])
        .name('awaitingReply')
        .queryField('contactsAwaitingReply'),
      index('listKey')
        .sortKeys(['updatedAt'])
        .name('byChange')
        .queryField(null)
        .projection('INCLUDE', CONTACT_OUTLINE),
      index('status').sortKeys(['createdAt']).name('byStatus').queryField('contactsByStatus'),
    ])
    .disableOperations([...READ_ONLY])
    .authorization(staffReads),

  CreateContact: a.customType({
    firstName: a.string().required(),
    lastName: a.string().required(),
    ...editableFields(),
    ...serverTimes(),
    originalMessage: a.string(),
    /** With the status ANFRAGE, the contact awaits an answer unless this says that it has one. */
    answered: a.boolean(),
    requestId: a.string(),
  }),

  /** Null clears a field; one that is left out stays. */
  UpdateContact: a.customType({
    id: a.id().required(),
    version: a.integer(),
    firstName: a.string(),
    lastName: a.string(),
    ...editableFields(),
    ...serverTimes(),
    /** The waiting messages need no answer, or got one elsewhere. */
    answered: a.boolean(),
    /** One of `otherEmails` that is not this person's. */
    dropEmail: a.string(),
    /** A likely twin that is someone else. */
    distinctFrom: a.id(),
  }),

  DeleteContact: a.customType({ id: a.id().required(), deleteCommunications: a.boolean() }),

  /** The contact with `id` stays, and its details win. */
  MergeContacts: a.customType({ id: a.id().required(), duplicateId: a.id().required() }),

  /** A person as typed; `id` is their own contact, where they have one. */
  FindContactTwins: a.customType({
    id: a.id(),
    firstName: a.string(),
    lastName: a.string(),
    phone: a.string(),
    email: a.string(),
  }),

  ContactTwin: a.customType({
    id: a.id().required(),
    firstName: a.string().required(),
    lastName: a.string().required(),
    phone: a.string(),
    email: a.string(),
    likeness: a.ref('Likeness').required().array().required(),
  }),

  ContactExport: a.customType({ url: a.string().required(), filename: a.string().required() }),

  createContact: a
    .mutation()
    .arguments({ input: a.ref('CreateContact').required() })
    .returns(a.ref('Contact'))
    .authorization(adminCalls)
    .handler(servedBy('contacts')),

  updateContact: a
    .mutation()
    .arguments({ input: a.ref('UpdateContact').required() })
    .returns(a.ref('Contact'))
    .authorization(staffCalls)
    .handler(servedBy('contacts')),

  deleteContact: a
    .mutation()
    .arguments({ input: a.ref('DeleteContact').required() })
    .returns(a.ref('Contact'))
    .authorization(adminCalls)
    .handler(servedBy('contacts')),

  findContactTwins: a
    .query()
    .arguments({ input: a.ref('FindContactTwins').required() })
    .returns(a.ref('ContactTwin').required().array())
    .authorization(staffCalls)
    .handler(servedBy('contacts')),

  mergeContacts: a
    .mutation()
    .arguments({ input: a.ref('MergeContacts').required() })
    .returns(a.ref('Contact'))
    .authorization(adminCalls)
    .handler(servedBy('contacts')),

  discardContact: a
    .mutation()
    .arguments({ mailId: a.id().required() })
    .returns(a.ref('Contact'))
    .authorization(adminCalls)
    .handler(servedBy('contacts')),

  exportContact: a
    .mutation()
    .arguments({ id: a.id().required() })
    .returns(a.ref('ContactExport'))
    .authorization(adminCalls)
    .handler(servedBy('contacts')),
};

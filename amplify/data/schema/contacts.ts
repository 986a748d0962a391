import { a } from '@aws-amplify/backend';
import {
  CONTACT_SOURCE_LABELS,
  CONTACT_STATUS_LABELS,
  PREFERENCE_LABELS,
} from '../../../domain/contacts/contact-values';
import { keysOf } from '../../../domain/keys-of';
import { READ_ONLY, staffReads } from '../rights';

export const contactSchema = {
  ContactStatus: a.enum(keysOf(CONTACT_STATUS_LABELS)),
  ContactSource: a.enum(keysOf(CONTACT_SOURCE_LABELS)),
  ContactCommunicationPreference: a.enum(keysOf(PREFERENCE_LABELS)),

  Contact: a
    .model({
      firstName: a.string().required(),
      lastName: a.string().required(),
      email: a.string(),
      phone: a.string(),
      company: a.string(),
      street: a.string(),
      postalCode: a.string(),
      city: a.string(),
      country: a.string(),
      source: a.ref('ContactSource').required(),
      status: a.ref('ContactStatus').required(),
      checkInDate: a.date(),
      checkOutDate: a.date(),
      guestCount: a.integer(),
      childAges: a.integer().required().array(),
      subject: a.string(),
      communicationPreference: a.ref('ContactCommunicationPreference'),
      notes: a.string(),
      originalMessage: a.string(),
      /** The timeline entry that holds the original message, where there is one. */
      originalCommunicationId: a.id(),
      assignedTo: a.string(),
      lastContactedAt: a.datetime(),
      lastActivityAt: a.datetime(),
      /** When the oldest unanswered message came. */
      awaitingReplySince: a.datetime(),
      incomingCount: a.integer().required(),
      /** Kept here because an index may lag behind a booking just made. */
      bookingIds: a.id().required().array().required(),
      /** Set while a delete is under way; nothing new is attached from then on. */
      deletingSince: a.datetime(),
      version: a.integer().required(),
      listKey: a.string().required(),
      createdAt: a.datetime().required(),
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
      index('status').sortKeys(['createdAt']).name('byStatus').queryField('contactsByStatus'),
    ])
    .disableOperations([...READ_ONLY])
    .authorization(staffReads),
};

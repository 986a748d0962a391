import { a } from '@aws-amplify/backend';
import { adminReads, NO_OPERATIONS, READ_ONLY, staffCalls } from '../rights';
import { servedBy } from '../served-by';

export const readStateSchema = {
  UserReadStatus: a
    .model({
      userId: a.string().required(),
      communicationId: a.id().required(),
      contactId: a.id().required(),
      contact: a.belongsTo('Contact', 'contactId'),
      readAt: a.datetime().required(),
    })
    .secondaryIndexes((index) => [
      index('userId').sortKeys(['readAt']).name('byUser').queryField('readStatusesByUser'),
      index('communicationId')
        .sortKeys(['userId'])
        .name('byCommunication')
        .queryField('readStatusesByCommunication'),
      index('contactId').sortKeys(['userId']).name('byContact').queryField('readStatusesByContact'),
    ])
    .disableOperations([...READ_ONLY])
    .authorization((allow) => [allow.ownerDefinedIn('userId').identityClaim('sub').to(['read'])]),

  ContactUserStatus: a
    .model({
      contactId: a.id().required(),
      contact: a.belongsTo('Contact', 'contactId'),
      userId: a.string().required(),
      lastViewedAt: a.datetime(),
      /** Unread is the contact's `incomingCount` less this, so a new mail writes nothing per user. */
      readCount: a.integer().required(),
      /** As of this user's last change of read state. */
      unreadCount: a.integer(),
    })
    .secondaryIndexes((index) => [
      index('contactId').sortKeys(['userId']).name('byContact').queryField('userStatusesByContact'),
      index('userId').sortKeys(['unreadCount']).name('byUser').queryField('userStatusesByUser'),
    ])
    .disableOperations([...READ_ONLY])
    .authorization((allow) => [allow.ownerDefinedIn('userId').identityClaim('sub').to(['read'])]),

  /** Who has read state on the contact with this id, so that a delete need not trust an index. */
  ContactReaders: a
    .model({ userIds: a.string().required().array().required() })
    .disableOperations([...NO_OPERATIONS])
    .authorization(adminReads),

  SetReadState: a.customType({
    contactId: a.id().required(),
    /** Left out, it means all of the contact's messages. */
    communicationIds: a.id().required().array(),
    read: a.boolean().required(),
  }),

  ReadState: a.customType({
    readCount: a.integer().required(),
    unreadCount: a.integer().required(),
  }),

  setReadState: a
    .mutation()
    .arguments({ input: a.ref('SetReadState').required() })
    .returns(a.ref('ReadState'))
    .authorization(staffCalls)
    .handler(servedBy('contacts')),
};

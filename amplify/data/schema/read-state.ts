import { a } from '@aws-amplify/backend';
import { READ_ONLY } from '../rights';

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
};

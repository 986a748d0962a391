import { a } from '@aws-amplify/backend';
import { adminReads, NO_OPERATIONS } from '../rights';

/** Records that keep the rules. The API has no operation on them. */
export const internalSchema = {
  /** Something that may happen only once. The id says what. */
  Claim: a
    .model({ ownerId: a.string(), purgeAt: a.timestamp() })
    .disableOperations([...NO_OPERATIONS])
    .authorization(adminReads),

  Counter: a
    .model({ value: a.integer().required(), purgeAt: a.timestamp() })
    .disableOperations([...NO_OPERATIONS])
    .authorization(adminReads),

  /** One row: the present and former key codes and passwords, which stored text must not show. */
  SecretList: a
    .model({ secrets: a.string().required().array().required() })
    .disableOperations([...NO_OPERATIONS])
    .authorization(adminReads),

  /** The id is a normalised e-mail address. New messages go to the first of its contacts. */
  ContactAddress: a
    .model({ contactIds: a.id().required().array().required() })
    .disableOperations([...NO_OPERATIONS])
    .authorization(adminReads),
};

import { a } from '@aws-amplify/backend';
import { PUBLICATION_STATES } from '#domain/publishing/next-step';
import { adminCalls, adminReads, NO_OPERATIONS, READ_ONLY, staffReads } from '../rights';
import { servedBy } from '../served-by';

export const upkeepSchema = {
  /** Something about the backend itself that wants attention. The id says what (`UPKEEP`). */
  Upkeep: a
    .model({
      /** What was found or done, in German. */
      findings: a.string().required().array().required(),
      /** Of an unfinished restore: the archive's path and checksum. */
      archiveFile: a.string(),
      archiveChecksum: a.string(),
    })
    .disableOperations([...READ_ONLY])
    .authorization(staffReads),

  /** An enquiry or mail that arrived during a restore. Its function takes it up afterwards. */
  ParkedWork: a
    .model({ functionName: a.string().required(), payload: a.string().required() })
    .disableOperations([...NO_OPERATIONS])
    .authorization(adminReads),

  PublicationState: a.enum(PUBLICATION_STATES),

  /** One row: how the hosted site stands to the public models. */
  Publication: a
    .model({
      state: a.ref('PublicationState').required(),
      publishedAt: a.datetime(),
      fingerprint: a.string().required(),
      changedAt: a.datetime().required(),
      restlessLooks: a.integer().required(),
      /** The build whose failure has been reported. */
      failedBuild: a.string(),
    })
    .disableOperations([...READ_ONLY, 'list'])
    .authorization(staffReads),

  SettleUpkeep: a.customType({ id: a.id().required() }),

  /** Rebuilds the occupancy, or dismisses the note of new tariffs. Answers with what remains. */
  settleUpkeep: a
    .mutation()
    .arguments({ input: a.ref('SettleUpkeep').required() })
    .returns(a.string().required().array())
    .authorization(adminCalls)
    .handler(servedBy('upkeep')),
};

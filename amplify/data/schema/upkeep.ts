import { a } from '@aws-amplify/backend';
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

  SettleUpkeep: a.customType({ id: a.id().required() }),

  /** Rebuilds the occupancy, or dismisses the note of new tariffs. Answers with what remains. */
  settleUpkeep: a
    .mutation()
    .arguments({ input: a.ref('SettleUpkeep').required() })
    .returns(a.string().required().array())
    .authorization(adminCalls)
    .handler(servedBy('upkeep')),
};

import { a } from '@aws-amplify/backend';
import { adminCalls } from '../rights';
import { servedBy } from '../served-by';

/** What outlives a deleted contact, and how it ends. */
export const retentionSchema = {
  /** `id` names any message without a contact, and with it all that were kept of that person. */
  exportKeptCommunications: a
    .mutation()
    .arguments({ id: a.id().required() })
    .returns(a.ref('ContactExport'))
    .authorization(adminCalls)
    .handler(servedBy('contacts')),

  /** Gives how many were deleted. */
  deleteKeptCommunications: a
    .mutation()
    .arguments({ id: a.id().required() })
    .returns(a.integer())
    .authorization(adminCalls)
    .handler(servedBy('contacts')),

  /** Removes the expired invoices and gives their number, or keeps them until next year. */
  settleExpiredInvoices: a
    .mutation()
    .arguments({ remove: a.boolean().required() })
    .returns(a.integer())
    .authorization(adminCalls)
    .handler(servedBy('retention')),
};

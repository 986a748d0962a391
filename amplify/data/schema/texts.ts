import { a } from '@aws-amplify/backend';
import { anyoneReads, READ_ONLY, staffCalls } from '../rights';
import { servedBy } from '../served-by';

export const textSchema = {
  /**
   * A page as the hosts wrote it. The id is the page (`about-us`, `links`, `impressum`, `agb`,
   * `datenschutz`); each version of the terms is also kept as `agb@<version>`.
   */
  SiteText: a
    .model({
      /** Markdown with placeholders; none means the built-in text. */
      body: a.string(),
      version: a.integer().required(),
      createdBy: a.string(),
    })
    .disableOperations([...READ_ONLY])
    .authorization(anyoneReads),

  SaveSiteText: a.customType({ id: a.id().required(), body: a.string(), version: a.integer() }),

  saveSiteText: a
    .mutation()
    .arguments({ input: a.ref('SaveSiteText').required() })
    .returns(a.ref('SiteText'))
    .authorization(staffCalls)
    .handler(servedBy('content')),
};

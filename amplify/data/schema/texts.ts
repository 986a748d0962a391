import { a } from '@aws-amplify/backend';
import { anyoneReads, READ_ONLY } from '../rights';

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
};

import { a } from '@aws-amplify/backend';
import { adminCalls, adminReads, anyoneReads, READ_ONLY, staffCalls } from '../rights';
import { servedBy } from '../served-by';

/** The id is the `settingKey`, and `settingValue` is JSON text. */
const settingFields = () => ({
  settingKey: a.string().required(),
  settingValue: a.string().required(),
  description: a.string(),
  isActive: a.boolean(),
  version: a.integer(),
  createdBy: a.string(),
});

export const settingSchema = {
  /** Settings that the public site shows. */
  BookingConfig: a
    .model(settingFields())
    .disableOperations([...READ_ONLY])
    .authorization(anyoneReads),

  PrivateSetting: a
    .model(settingFields())
    .disableOperations([...READ_ONLY])
    .authorization(adminReads),

  SaveSetting: a.customType({
    settingKey: a.string().required(),
    /** JSON text of the fields to change. */
    settingValue: a.string().required(),
    version: a.integer(),
  }),

  SavedSetting: a.customType({
    settingKey: a.string().required(),
    settingValue: a.string().required(),
    version: a.integer().required(),
  }),

  /** How many records were added. */
  StandardData: a.customType({ tariffs: a.integer().required(), services: a.integer().required() }),

  saveSetting: a
    .mutation()
    .arguments({ input: a.ref('SaveSetting').required() })
    .returns(a.ref('SavedSetting'))
    .authorization(staffCalls)
    .handler(servedBy('settings')),

  createStandardData: a
    .mutation()
    .arguments({
      /** Examples that the hosts deleted come back only on request. */
      restoreServices: a.boolean(),
      /** Does nothing but copy this year's tariffs to the next. */
      copyYear: a.integer(),
      /** Without it, a next year that has tariffs is refused. */
      replaceNextYear: a.boolean(),
    })
    .returns(a.ref('StandardData'))
    .authorization(adminCalls)
    .handler(servedBy('settings')),
};

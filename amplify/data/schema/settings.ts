import { a } from '@aws-amplify/backend';
import { adminReads, anyoneReads, READ_ONLY } from '../rights';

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
};

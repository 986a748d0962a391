import { a } from '@aws-amplify/backend';
import { anyoneReads, READ_ONLY } from '../rights';

export const tariffSchema = {
  PricingConfig: a
    .model({
      name: a.string().required(),
      description: a.string(),
      baseRatePerNight: a.float().required(),
      shortStayRatePerNight: a.float(),
      shortStayNights: a.integer(),
      extraPersonRate: a.float(),
      extraAdultRate: a.float(),
      cleaningFee: a.float(),
      minimumStay: a.integer(),
      maxGuests: a.integer(),
      isActive: a.boolean(),
      validFrom: a.date().required(),
      validTo: a.date().required(),
      priority: a.integer(),
      isSpecialOffer: a.boolean(),
      version: a.integer(),
      createdBy: a.string(),
    })
    .disableOperations([...READ_ONLY])
    .authorization(anyoneReads),
};

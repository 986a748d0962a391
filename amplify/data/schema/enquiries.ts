import { a } from '@aws-amplify/backend';
import { anyoneCalls } from '../rights';
import { servedBy } from '../served-by';

export const enquirySchema = {
  // Plain strings, so that the function can answer a mistake in German.
  SubmitEnquiry: a.customType({
    firstName: a.string().required(),
    lastName: a.string().required(),
    email: a.string().required(),
    phone: a.string(),
    subject: a.string(),
    checkInDate: a.string(),
    checkOutDate: a.string(),
    guestCount: a.integer(),
    childAges: a.integer().required().array(),
    wantsTravelCot: a.boolean(),
    wantsHighChair: a.boolean(),
    communicationPreference: a.string(),
    message: a.string().required(),
    /** The honeypot: hidden from people, filled in by robots. */
    website: a.string(),
  }),

  EnquiryResult: a.customType({ success: a.boolean().required() }),

  submitEnquiry: a
    .mutation()
    .arguments({ input: a.ref('SubmitEnquiry').required() })
    .returns(a.ref('EnquiryResult'))
    .authorization(anyoneCalls)
    .handler(servedBy('enquiries')),
};

import { a } from '@aws-amplify/backend';
import { adminCalls, anyoneCalls, anyoneReads, READ_ONLY, staffCalls, staffReads } from '../rights';
import { servedBy } from '../served-by';

const writtenFields = () => ({
  name: a.string().required(),
  rating: a.integer().required(),
  text: a.string().required(),
});

const shownFields = () => ({
  ...writtenFields(),
  /** `YYYY-MM` of the departure. */
  stayMonth: a.string().required(),
  answer: a.string(),
});

const ownFields = () => ({
  ...shownFields(),
  /** The guest's consent. */
  mayPublish: a.boolean().required(),
  isPublished: a.boolean().required(),
});

export const reviewSchema = {
  /** The id is the booking's, so a stay has one. */
  Review: a
    .model({
      ...ownFields(),
      /** Its author, even if the booking passes to someone else. */
      contactId: a.id().required(),
      /** Random, and new with each change by the guest. Also the id of the published copy. */
      wordingId: a.id().required(),
      /** When the guest last wrote it, and gave or refused consent. */
      writtenAt: a.datetime().required(),
      /** Set until the hosts have dealt with this wording. */
      listKey: a.string(),
      version: a.integer().required(),
    })
    .secondaryIndexes((index) => [
      index('listKey').sortKeys(['writtenAt']).name('waiting').queryField('waitingReviews'),
    ])
    .disableOperations([...READ_ONLY])
    .authorization(staffReads),

  /** A copy that exists only while its review is published, and leads back to nobody. */
  PublishedReview: a
    .model(shownFields())
    .disableOperations([...READ_ONLY])
    .authorization(anyoneReads),

  GuestReview: a.customType(ownFields()),

  GuestReviewState: a.customType({
    mayReview: a.boolean().required(),
    review: a.ref('GuestReview'),
  }),

  SaveGuestReview: a.customType({
    ...writtenFields(),
    token: a.string().required(),
    mayPublish: a.boolean().required(),
  }),

  /** What is left out stays. With no change at all, the review only leaves "Heute". */
  ModerateReview: a.customType({
    id: a.id().required(),
    /** Of the words that the host has read. */
    wordingId: a.id().required(),
    version: a.integer(),
    isPublished: a.boolean(),
    answer: a.string(),
    /** Mails the answer to the guest. Admins only. */
    notifyGuest: a.boolean(),
  }),

  getGuestReview: a
    .query()
    .arguments({ token: a.string().required() })
    .returns(a.ref('GuestReviewState'))
    .authorization(anyoneCalls)
    .handler(servedBy('guest')),

  saveGuestReview: a
    .mutation()
    .arguments({ input: a.ref('SaveGuestReview').required() })
    .returns(a.ref('GuestReviewState'))
    .authorization(anyoneCalls)
    .handler(servedBy('guest')),

  withdrawGuestReview: a
    .mutation()
    .arguments({ token: a.string().required() })
    .returns(a.ref('GuestReviewState'))
    .authorization(anyoneCalls)
    .handler(servedBy('guest')),

  moderateReview: a
    .mutation()
    .arguments({ input: a.ref('ModerateReview').required() })
    .returns(a.ref('Review'))
    .authorization(staffCalls)
    .handler(servedBy('offers')),

  deleteReview: a
    .mutation()
    .arguments({ id: a.id().required() })
    .returns(a.boolean())
    .authorization(adminCalls)
    .handler(servedBy('offers')),
};

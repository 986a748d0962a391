import { a } from '@aws-amplify/backend';
import { NATIONALITY_LABELS } from '#domain/arrival/check-in';
import { PAPER_STEPS } from '#domain/arrival/registration';
import { keysOf } from '#domain/keys-of';
import { adminCalls, adminReads, anyoneCalls, NO_OPERATIONS, staffCalls } from '../rights';
import { servedBy } from '../served-by';

const answers = () => ({
  arrivalTime: a.string(),
  companions: a.string(),
  nationality: a.ref('Nationality'),
  wantsTravelCot: a.boolean(),
  wantsHighChair: a.boolean(),
  message: a.string(),
});

const standing = () => ({
  ...answers(),
  version: a.integer().required(),
  isComplete: a.boolean().required(),
  isOutdated: a.boolean().required(),
  signedOn: a.date(),
});

const formFields = () => ({
  lastName: a.string().required(),
  firstNames: a.string().required(),
  birthDate: a.string(),
  nationalities: a.string().required(),
  address: a.string(),
  foreignCompanions: a.integer(),
  companionNationalities: a.string(),
  passportNumber: a.string(),
});

const saved = () => ({
  ...answers(),
  /** Left out, the stored ones stay. */
  forms: a.ref('TypedRegistrationForm').required().array(),
  version: a.integer(),
});

export const arrivalSchema = {
  Nationality: a.enum(keysOf(NATIONALITY_LABELS)),
  PaperStep: a.enum(PAPER_STEPS),

  /** The id is the booking's. */
  CheckIn: a
    .model({
      ...answers(),
      forArrival: a.date().required(),
      signedOn: a.date(),
      version: a.integer().required(),
    })
    .disableOperations([...NO_OPERATIONS])
    .authorization(adminReads),

  RegistrationForm: a.customType(formFields()),
  TypedRegistrationForm: a.customType(formFields()),

  /** A booking's Meldescheine. Apart from its `CheckIn`, so that few functions can read them. */
  Registration: a
    .model({ forms: a.ref('RegistrationForm').required().array().required() })
    .disableOperations([...NO_OPERATIONS])
    .authorization(adminReads),

  /** A signed Meldeschein in the hosts' drawer, once its `CheckIn` is gone. */
  RegistrationPaper: a
    .model({ checkInDate: a.date().required(), checkOutDate: a.date().required() })
    .disableOperations([...NO_OPERATIONS])
    .authorization(adminReads),

  /** The cleaner's tick. The id is the turnover's. */
  Cleaning: a
    .model({
      doneAt: a.datetime().required(),
      preparedFor: a.string().required(),
      purgeAt: a.timestamp(),
    })
    .disableOperations([...NO_OPERATIONS])
    .authorization(adminReads),

  /** A link may have been passed on, so of a Meldeschein it gives back only whose it is. */
  GuestCheckIn: a.customType({
    ...standing(),
    registered: a.string().required().array().required(),
  }),

  GuideSection: a.customType({ title: a.string().required(), text: a.string().required() }),

  GuestHouse: a.customType({
    address: a.string().required(),
    position: a.string().required(),
    /** Key, Wi-Fi and guide are due. */
    isNear: a.boolean().required(),
    wifiName: a.string().required(),
    wifiPassword: a.string().required(),
    guide: a.ref('GuideSection').required().array().required(),
  }),

  BookingCheckIn: a.customType({
    ...standing(),
    id: a.id().required(),
    /** Only for admins. */
    forms: a.ref('RegistrationForm').required().array(),
  }),

  Turnover: a.customType({
    id: a.id().required(),
    departure: a.date(),
    checkoutTime: a.string(),
    arrival: a.date(),
    checkinTime: a.string(),
    preparation: a.string().required(),
    mayTick: a.boolean().required(),
    doneAt: a.datetime(),
    isChanged: a.boolean().required(),
  }),

  SaveGuestCheckIn: a.customType({ ...saved(), token: a.string().required() }),
  SaveBookingCheckIn: a.customType({ ...saved(), id: a.id().required() }),

  /** `id` is the booking's, or for `DESTROYED` the paper's. */
  NotePaperStep: a.customType({ id: a.id().required(), step: a.ref('PaperStep').required() }),

  TickCleaning: a.customType({
    token: a.string().required(),
    id: a.id().required(),
    isDone: a.boolean().required(),
    /** As the page showed it. */
    preparation: a.string().required(),
  }),

  saveGuestCheckIn: a
    .mutation()
    .arguments({ input: a.ref('SaveGuestCheckIn').required() })
    .returns(a.ref('GuestPage'))
    .authorization(anyoneCalls)
    .handler(servedBy('guest')),

  getBookingCheckIn: a
    .query()
    .arguments({ id: a.id().required() })
    .returns(a.ref('BookingCheckIn'))
    .authorization(staffCalls)
    .handler(servedBy('offers')),

  /** Replaces every answer. */
  saveBookingCheckIn: a
    .mutation()
    .arguments({ input: a.ref('SaveBookingCheckIn').required() })
    .returns(a.ref('BookingCheckIn'))
    .authorization(staffCalls)
    .handler(servedBy('offers')),

  notePaperStep: a
    .mutation()
    .arguments({ input: a.ref('NotePaperStep').required() })
    .returns(a.boolean())
    .authorization(staffCalls)
    .handler(servedBy('offers')),

  /** Ends the present link, and with `enabled` makes a new one. Gives its token, or an empty text. */
  saveCleanerLink: a
    .mutation()
    .arguments({ enabled: a.boolean().required() })
    .returns(a.string())
    .authorization(adminCalls)
    .handler(servedBy('settings')),

  getCleaningPlan: a
    .query()
    .arguments({ token: a.string().required() })
    .returns(a.ref('Turnover').required().array())
    .authorization(anyoneCalls)
    .handler(servedBy('guest')),

  tickCleaning: a
    .mutation()
    .arguments({ input: a.ref('TickCleaning').required() })
    .returns(a.ref('Turnover').required().array())
    .authorization(anyoneCalls)
    .handler(servedBy('guest')),
};

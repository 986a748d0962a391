import { a } from '@aws-amplify/backend';
import { READ_ONLY, staffCalls, staffReads } from '../rights';
import { servedBy } from '../served-by';

/** Both days are included. */
const holidayFields = () => ({
  id: a.string().required(),
  name: a.string().required(),
  from: a.date().required(),
  to: a.date().required(),
});

export const holidaySchema = {
  SchoolHoliday: a.customType(holidayFields()),

  HolidayCorrection: a.customType({
    ...holidayFields(),
    original: a.ref('SchoolHoliday'),
    isHidden: a.boolean(),
  }),

  /** The school holidays of one region. The id is its code, such as `DE-NW`. */
  HolidayRegion: a
    .model({
      isChosen: a.boolean(),
      fetched: a.ref('SchoolHoliday').required().array(),
      fetchedAt: a.datetime(),
      /** Why the last fetch failed, in German. */
      problem: a.string(),
      corrections: a.ref('HolidayCorrection').required().array(),
    })
    .disableOperations([...READ_ONLY])
    .authorization(staffReads),

  ChooseHolidayRegion: a.customType({
    region: a.string().required(),
    isChosen: a.boolean().required(),
  }),

  /** Choosing a region fetches its holidays, also when it was chosen before. */
  chooseHolidayRegion: a
    .mutation()
    .arguments({ input: a.ref('ChooseHolidayRegion').required() })
    .returns(a.ref('HolidayRegion'))
    .authorization(staffCalls)
    .handler(servedBy('holidays')),

  CorrectSchoolHoliday: a.customType({
    ...holidayFields(),
    region: a.string().required(),
    isHidden: a.boolean(),
    /** Drops the correction, so that the source counts again. */
    reset: a.boolean(),
  }),

  /** An id that the region does not know adds a holiday. */
  correctSchoolHoliday: a
    .mutation()
    .arguments({ input: a.ref('CorrectSchoolHoliday').required() })
    .returns(a.ref('HolidayRegion'))
    .authorization(staffCalls)
    .handler(servedBy('holidays')),
};

import { a } from '@aws-amplify/backend';
import { staffCalls } from '../rights';
import { servedBy } from '../served-by';

export const todaySchema = {
  /** Has either `json` or `failure`. Its shape is the type that its loader returns. */
  TodayPart: a.customType({
    name: a.string().required(),
    json: a.string(),
    /** The cause, in German. */
    failure: a.string(),
  }),

  Today: a.customType({
    day: a.date().required(),
    /** Only those that the caller may see. */
    parts: a.ref('TodayPart').required().array().required(),
  }),

  /** All that "Heute" shows, with the latest `enquiries` of those that wait for a reply. */
  getToday: a
    .query()
    .arguments({ enquiries: a.integer() })
    .returns(a.ref('Today'))
    .authorization(staffCalls)
    .handler(servedBy('today')),
};

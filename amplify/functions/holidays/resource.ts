import { defineFunction } from '@aws-amplify/backend';
import { FUNCTION_DEFAULTS, type AppFunction } from '../../infrastructure/app-function';

export const holidays: AppFunction = {
  factory: defineFunction({ ...FUNCTION_DEFAULTS, name: 'holidays', schedule: '20 4 * * ? *' }),
  needs: [{ writes: ['HolidayRegion'] }],
  extend(lambda) {
    lambda.addEnvironment('OPEN_HOLIDAYS_URL', 'https://openholidaysapi.org');
  },
};

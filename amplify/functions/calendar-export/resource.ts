import { defineFunction } from '@aws-amplify/backend';
import { FunctionUrlAuthType } from 'aws-cdk-lib/aws-lambda';
import { FUNCTION_DEFAULTS, type AppFunction } from '../../infrastructure/app-function';

export const calendarExport: AppFunction = {
  factory: defineFunction({ ...FUNCTION_DEFAULTS, name: 'calendar-export' }),
  needs: [
    { reads: ['Occupancy', 'ImportedStay', 'Booking', 'Contact'], writes: ['CalendarExport'] },
  ],
  extend(lambda, { publish }) {
    // Portals cannot sign in: the token in the path is the only key.
    const { url } = lambda.addFunctionUrl({ authType: FunctionUrlAuthType.NONE });
    publish({ calendarExportUrl: url });
  },
};

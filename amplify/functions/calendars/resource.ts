import { defineFunction } from '@aws-amplify/backend';
import { FUNCTION_DEFAULTS, type AppFunction } from '../../infrastructure/app-function';
import { REFRESH_FEEDS_NEEDS } from '../../shared/calendars/needs';

export const calendars: AppFunction = {
  factory: defineFunction({ ...FUNCTION_DEFAULTS, name: 'calendars', schedule: 'every 15m' }),
  needs: [...REFRESH_FEEDS_NEEDS, { reads: ['Contact'], writes: ['CalendarExport'] }],
};

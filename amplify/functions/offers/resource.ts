import { defineFunction } from '@aws-amplify/backend';
import { FUNCTION_DEFAULTS, type AppFunction } from '../../infrastructure/app-function';

export const offers: AppFunction = {
  factory: defineFunction({ ...FUNCTION_DEFAULTS, name: 'offers' }),
  needs: [],
};

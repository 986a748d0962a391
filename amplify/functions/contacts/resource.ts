import { defineFunction } from '@aws-amplify/backend';
import { FUNCTION_DEFAULTS, type AppFunction } from '../../infrastructure/app-function';

export const contacts: AppFunction = {
  factory: defineFunction({ ...FUNCTION_DEFAULTS, name: 'contacts' }),
  needs: [],
};

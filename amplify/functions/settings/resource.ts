import { defineFunction } from '@aws-amplify/backend';
import { FUNCTION_DEFAULTS, type AppFunction } from '../../infrastructure/app-function';

export const settings: AppFunction = {
  factory: defineFunction({ ...FUNCTION_DEFAULTS, name: 'settings' }),
  needs: [],
};

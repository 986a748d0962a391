import { defineFunction } from '@aws-amplify/backend';
import { FUNCTION_DEFAULTS, type AppFunction } from '../../infrastructure/app-function';
import { allowFraudModel } from '../../infrastructure/mail-fraud-model';

export const scoreEmail: AppFunction = {
  factory: defineFunction({ ...FUNCTION_DEFAULTS, name: 'score-email' }),
  needs: [],
  extend: (lambda) => allowFraudModel(lambda),
};

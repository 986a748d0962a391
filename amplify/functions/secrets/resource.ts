import { defineFunction } from '@aws-amplify/backend';
import { MASKED_MODELS } from '#domain/secrets/masked-fields';
import { FUNCTION_DEFAULTS, type AppFunction } from '../../infrastructure/app-function';

export const secrets: AppFunction = {
  factory: defineFunction({
    ...FUNCTION_DEFAULTS,
    name: 'secrets',
    schedule: 'every day',
    // It reads every message.
    timeoutSeconds: 900,
  }),
  needs: [{ reads: ['PrivateSetting'], writes: [...MASKED_MODELS, 'SecretList'] }],
};

import { createHmac } from 'node:crypto';

/** The caller that may do everything: tests, backup and restore. Any other is a function's name. */
export const OPERATOR = '_operator';

export const credentialsOf = (caller: string, secret: string) => ({
  accessKeyId: caller,
  secretAccessKey: createHmac('sha256', secret).update(caller).digest('hex'),
});

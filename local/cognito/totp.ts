import { Secret, TOTP } from 'otpauth';
import { AwsError } from '../aws/service';
import { realNow } from '../clock';
import type { User } from './user-pool';

export const newTotpSecret = (): string => new Secret({ size: 32 }).base32;

export const isTotpCode = (secret: string | undefined, token = ''): boolean =>
  secret !== undefined && new TOTP({ secret }).validate({ token, timestamp: realNow() }) !== null;

export function setTotpPreference(user: User, settings?: { Enabled?: boolean }): void {
  if (!settings) return;
  if (settings.Enabled && !user.totp.secret) {
    throw new AwsError('InvalidParameterException', 'User has not verified software token mfa');
  }
  user.totp.enabled = Boolean(settings.Enabled);
}

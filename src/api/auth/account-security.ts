import { useMutation, useQuery, useQueryClient } from '@tanstack/react-query';
import {
  fetchMFAPreference,
  setUpTOTP,
  updateMFAPreference,
  updatePassword,
  verifyTOTPSetup,
} from 'aws-amplify/auth';
import { ApiError } from '../api-error';
import { sessionEndListeners, staff } from '../client';
import { ACCOUNT_KEY, currentAccount, endSession } from './session';
import { startSignIn, withoutSpaces } from './sign-in';

const WRONG_CODE = 'Der Code stimmt nicht. Bitte geben Sie den Code ein, den die App jetzt zeigt.';
const TOO_OFTEN = 'Zu viele Versuche. Bitte warten Sie einige Minuten.';
const CAUSES: Record<string, string> = {
  InvalidPasswordException: 'Das neue Passwort erfüllt nicht alle Anforderungen.',
  EnableSoftwareTokenMFAException: WRONG_CODE,
  CodeMismatchException: WRONG_CODE,
  LimitExceededException: TOO_OFTEN,
  TooManyRequestsException: TOO_OFTEN,
  NetworkError: 'Der Server ist nicht erreichbar. Bitte prüfen Sie Ihre Internetverbindung.',
};

const signedOut = () =>
  new ApiError('SIGNED_OUT', 'Ihre Sitzung ist abgelaufen. Bitte melden Sie sich neu an.');

/** The user pool answers in English. */
async function inGerman<T>(request: () => Promise<T>): Promise<T> {
  try {
    if (!(await currentAccount())) throw signedOut();
    return await request();
  } catch (error) {
    if (error instanceof ApiError || !(error instanceof Error)) throw error;
    if (error.name === 'NotAuthorizedException') {
      if (!/password/i.test(error.message)) throw signedOut();
      throw new ApiError('INVALID', 'Das bisherige Passwort stimmt nicht.');
    }
    const cause = CAUSES[error.name] ?? `Der Anmeldedienst meldet einen Fehler (${error.name}).`;
    throw new ApiError('FAILED', cause);
  }
}

const endAllSessions = () => staff.call((client) => client.mutations.signOutEverywhere());

export function useSignOutEverywhere() {
  return useMutation({
    mutationFn: endAllSessions,
    onSuccess: () => sessionEndListeners.forEach((listener) => listener()),
  });
}

function othersStayIn(cause: unknown): never {
  throw new ApiError(
    'FAILED',
    'Das neue Passwort gilt schon, aber andere Geräte sind noch angemeldet. Bitte wählen Sie „Überall abmelden“.',
    cause,
  );
}

/** Cognito can only end all of a user's sessions, so this device signs in anew. */
export function useChangePassword() {
  const client = useQueryClient();
  return useMutation({
    async mutationFn(passwords: { oldPassword: string; newPassword: string }) {
      const account = await currentAccount();
      await inGerman(() => updatePassword(passwords));
      await endAllSessions().catch(othersStayIn);
      await endSession();
      // Where that fails or takes a code, the route guard finds nobody signed in, and asks.
      await Promise.allSettled([startSignIn(account?.email ?? '', passwords.newPassword)]);
      await client.invalidateQueries({ queryKey: ACCOUNT_KEY });
    },
  });
}

const TOTP_KEY = ['totp'];

export function useTotpEnabled() {
  return useQuery({
    queryKey: TOTP_KEY,
    queryFn: async () => (await inGerman(fetchMFAPreference)).enabled?.includes('TOTP') ?? false,
  });
}

export interface TotpSetup {
  secret: string;
  uri: string;
}

export function useStartTotpSetup(issuer: string, email: string) {
  return useMutation({
    mutationFn: async (): Promise<TotpSetup> => {
      const { sharedSecret: secret } = await inGerman(setUpTOTP);
      const label = `${encodeURIComponent(issuer)}:${encodeURIComponent(email)}`;
      const query = `secret=${secret}&issuer=${encodeURIComponent(issuer)}`;
      return { secret, uri: `otpauth://totp/${label}?${query}` };
    },
  });
}

export function useEnableTotp() {
  const client = useQueryClient();
  return useMutation({
    mutationFn: (code: string) =>
      inGerman(async () => {
        await verifyTOTPSetup({ code: withoutSpaces(code) });
        await updateMFAPreference({ totp: 'PREFERRED' });
      }),
    onSuccess: () => client.setQueryData(TOTP_KEY, true),
  });
}

export function useDisableTotp() {
  const client = useQueryClient();
  return useMutation({
    mutationFn: () => inGerman(() => updateMFAPreference({ totp: 'DISABLED' })),
    onSuccess: () => client.setQueryData(TOTP_KEY, false),
  });
}

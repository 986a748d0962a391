import { confirmResetPassword, confirmSignIn, resetPassword, signIn } from 'aws-amplify/auth';
import { connectBackend } from '../client';
import { ask } from '../public/ask';

/** What the user pool wants next, by Amplify's name for it, such as `DONE`. */
export type SignInStep = Awaited<ReturnType<typeof signIn>>['nextStep']['signInStep'];

const usernameOf = (email: string) => email.trim().toLowerCase();
/** Authenticator apps show their code as "123 456". */
export const withoutSpaces = (code: string): string => code.replace(/\s/g, '');

export async function startSignIn(email: string, password: string): Promise<SignInStep> {
  await connectBackend();
  return (await signIn({ username: usernameOf(email), password })).nextStep.signInStep;
}

export async function answerWithPassword(password: string): Promise<SignInStep> {
  return (await confirmSignIn({ challengeResponse: password })).nextStep.signInStep;
}

export async function answerWithCode(code: string): Promise<SignInStep> {
  return (await confirmSignIn({ challengeResponse: withoutSpaces(code) })).nextStep.signInStep;
}

/** Someone whose invitation is still open gets no code from Cognito, so they get it again. */
export async function requestResetCode(email: string): Promise<void> {
  await connectBackend();
  await resetPassword({ username: usernameOf(email) });
  await ask('repeatInvitation', { email });
}

export async function resetWithCode(email: string, code: string, newPassword: string) {
  await confirmResetPassword({
    username: usernameOf(email),
    confirmationCode: withoutSpaces(code),
    newPassword,
  });
}

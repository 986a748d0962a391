import { useEffect, useState } from 'react';
import { currentAccount, endSession, type Account } from '#api/auth/session';
import {
  answerWithCode,
  answerWithPassword,
  requestResetCode,
  resetWithCode,
  startSignIn,
  type SignInStep,
} from '#api/auth/sign-in';
import { attempt, MESSAGES, unknownChallenge } from './sign-in-messages';

type Screen = 'login' | 'forgot' | 'verification' | 'newPassword' | 'totp' | 'sms';
type Note = 'accessDenied' | 'otherAccount' | 'passwordReset' | 'signOutFailed';

const CHALLENGES: Partial<Record<SignInStep, Screen>> = {
  CONFIRM_SIGN_IN_WITH_NEW_PASSWORD_REQUIRED: 'newPassword',
  CONFIRM_SIGN_IN_WITH_TOTP_CODE: 'totp',
  CONFIRM_SIGN_IN_WITH_SMS_CODE: 'sms',
};
const SUCCESS_NOTE_MS = 5000;

/** The steps of signing in. Each throws an error whose message is fit to show. */
export function useSignIn(knownEmail: string, onSignedIn: (account: Account) => void) {
  const [{ screen, note }, setState] = useState<{ screen: Screen; note?: Note }>({
    screen: 'login',
  });
  const [email, setEmail] = useState(knownEmail);
  const show = (screen: Screen, note?: Note) => setState({ screen, note });

  useEffect(() => {
    if (note !== 'passwordReset') return undefined;
    const timer = setTimeout(() => setState({ screen: 'login' }), SUCCESS_NOTE_MS);
    return () => clearTimeout(timer);
  }, [note]);

  async function proceed(step: SignInStep) {
    if (step !== 'DONE') {
      const challenge = CHALLENGES[step];
      if (!challenge) throw new Error(unknownChallenge(step));
      return show(challenge);
    }
    const account = await attempt('signIn', currentAccount());
    if (!account) throw new Error(MESSAGES.unexpectedState);
    if (account.role) return onSignedIn(account);
    await attempt('signIn', endSession());
    show('login', 'accessDenied');
  }

  async function signIn(address: string, password: string) {
    setEmail(address);
    show('login');
    const present = await attempt('signIn', currentAccount());
    if (present && present.email.toLowerCase() !== address.trim().toLowerCase()) {
      return show('login', 'otherAccount');
    }
    if (present) await attempt('signIn', endSession());
    await proceed(await attempt('signIn', startSignIn(address, password)));
  }

  return {
    screen,
    note,
    email,
    signIn,
    back: () => show('login'),
    forgot(address: string) {
      setEmail(address);
      show('forgot');
    },
    async answerCode(code: string) {
      await proceed(await attempt('signIn', answerWithCode(code)));
    },
    async setPassword(password: string) {
      await proceed(await attempt('newPassword', answerWithPassword(password)));
    },
    async sendCode(address: string) {
      await attempt('sendCode', requestResetCode(address));
      setEmail(address);
      show('verification');
    },
    async reset(code: string, password: string) {
      await attempt('reset', resetWithCode(email, code, password));
      show('login', 'passwordReset');
    },
    signOutOther: () =>
      endSession().then(
        () => show('login'),
        () => show('login', 'signOutFailed'),
      ),
  };
}

export type SignIn = ReturnType<typeof useSignIn>;

import { useEffect, useRef } from 'react';
import type { Account } from '#api/auth/session';
import { Button, Notice } from '#kit';
import { CodeForm, ForgotForm, LoginForm, NewPasswordForm } from './sign-in-forms';
import { MESSAGES } from './sign-in-messages';
import styles from './sign-in.module.css';
import { useSignIn } from './use-sign-in';

const SCREENS = {
  login: { title: 'Admin Login', Form: LoginForm },
  forgot: { title: 'Forgot your password?', Form: ForgotForm },
  verification: { title: 'Reset your password', Form: NewPasswordForm },
  newPassword: { title: 'Choose your password', Form: NewPasswordForm },
  totp: { title: 'Two-step verification', Form: CodeForm },
  sms: { title: 'Two-step verification', Form: CodeForm },
};

interface SignInFlowProps {
  email?: string;
  /** Within a dialog, which has its own title. */
  untitled?: boolean;
  onSignedIn: (account: Account) => void;
}

export function SignInFlow({ email = '', untitled, onSignedIn }: SignInFlowProps) {
  const flow = useSignIn(email, onSignedIn);
  const { screen, note } = flow;
  const { title, Form } = SCREENS[screen];
  const frame = useRef<HTMLDivElement>(null);

  // The button that led here is gone, and the focus with it.
  useEffect(() => {
    const inputs = [...(frame.current?.querySelectorAll('input') ?? [])];
    (inputs.find((input) => input.value === '') ?? inputs[0])?.focus();
  }, [screen]);

  const signOut = (note === 'otherAccount' || note === 'signOutFailed') && (
    <Button small onClick={() => void flow.signOutOther()}>
      Sign out current user
    </Button>
  );
  return (
    <div ref={frame} lang="en" className={styles.flow}>
      {!untitled && <h1>{title}</h1>}
      {note && (
        <Notice tone={note === 'passwordReset' ? 'success' : 'danger'} action={signOut}>
          {MESSAGES[note]}
        </Notice>
      )}
      <Form key={screen} flow={flow} />
    </div>
  );
}

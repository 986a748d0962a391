import { z } from 'zod';
import { isAcceptablePassword } from '#domain/users/password-rules';
import { Button, Form, Notice, TextField, useZodForm } from '#kit';
import { PasswordChecklist } from './password-checklist';
import { codeSent, MESSAGES } from './sign-in-messages';
import type { SignIn } from './use-sign-in';

interface Props {
  flow: SignIn;
}

/** The flow's errors are complete sentences already. */
const shared = (flow: SignIn) => ({
  errorPrefix: '',
  unguarded: true,
  pendingLabel: 'Please wait...',
  actions: (
    <Button variant="quiet" onClick={flow.back}>
      Back to sign in
    </Button>
  ),
});

const EmailField = () => (
  <TextField name="email" label="Email" type="email" autoComplete="username" />
);
const CodeField = () => (
  <TextField
    name="code"
    label="Verification code"
    inputMode="numeric"
    autoComplete="one-time-code"
  />
);

const credentials = z.object({ email: z.string(), password: z.string() });

export function LoginForm({ flow }: Props) {
  const form = useZodForm(credentials, { email: flow.email, password: '' });
  const { email, password } = form.watch();
  return (
    <Form
      {...shared(flow)}
      form={form}
      submitLabel="Sign In"
      submitDisabled={!email.trim() || !password}
      onSubmit={(values) => flow.signIn(values.email, values.password)}
      actions={
        <Button variant="quiet" onClick={() => flow.forgot(email)}>
          Forgot password?
        </Button>
      }
    >
      <EmailField />
      <TextField name="password" label="Password" type="password" autoComplete="current-password" />
    </Form>
  );
}

export function ForgotForm({ flow }: Props) {
  const form = useZodForm(credentials.pick({ email: true }), { email: flow.email });
  return (
    <Form
      {...shared(flow)}
      form={form}
      submitLabel="Send Code"
      submitDisabled={!form.watch('email').trim()}
      onSubmit={({ email }) => flow.sendCode(email)}
    >
      <p>Enter your email address and we will send you a verification code.</p>
      <EmailField />
    </Form>
  );
}

const codeOnly = z.object({ code: z.string() });

export function CodeForm({ flow }: Props) {
  const form = useZodForm(codeOnly, { code: '' });
  return (
    <Form
      {...shared(flow)}
      form={form}
      submitLabel="Verify"
      submitDisabled={!form.watch('code').trim()}
      onSubmit={({ code }) => flow.answerCode(code)}
    >
      <Notice>{flow.screen === 'sms' ? MESSAGES.sms : MESSAGES.totp}</Notice>
      <CodeField />
    </Form>
  );
}

const newPassword = codeOnly.extend({ newPassword: z.string(), confirmPassword: z.string() });

/** After an invitation, or with the code from a reset mail. */
export function NewPasswordForm({ flow }: Props) {
  const isReset = flow.screen === 'verification';
  const form = useZodForm(newPassword, { code: '', newPassword: '', confirmPassword: '' });

  function submit(values: z.infer<typeof newPassword>) {
    const acceptable = isAcceptablePassword(values.newPassword, values.confirmPassword);
    if (isReset) {
      if (!acceptable || !values.code.trim()) throw new Error(MESSAGES.weakPasswordOrNoCode);
      return flow.reset(values.code, values.newPassword);
    }
    if (!acceptable) throw new Error(MESSAGES.weakPassword);
    return flow.setPassword(values.newPassword);
  }

  const secret = { type: 'password', autoComplete: 'new-password' } as const;
  return (
    <Form
      {...shared(flow)}
      form={form}
      submitLabel={isReset ? 'Reset Password' : 'Set Password'}
      onSubmit={submit}
    >
      <Notice>{isReset ? codeSent(flow.email) : MESSAGES.newPassword}</Notice>
      {isReset && <CodeField />}
      <TextField {...secret} name="newPassword" label="New password" />
      <TextField {...secret} name="confirmPassword" label="Confirm password" />
      <PasswordChecklist language="en" />
    </Form>
  );
}

import type { UserPoolDescription } from '../templates/description';

export type SendMail = (mail: { to: string; subject: string; html: string }) => Promise<void>;

/** The two mails that Cognito sends, from the pool's own templates. */
export function poolMail({ invitation, verification }: UserPoolDescription, send: SendMail) {
  const fill = (template: string, to: string, secret: string) =>
    template.replaceAll('{username}', () => to).replaceAll('{####}', () => secret);
  return {
    invite: (to: string, password: string) =>
      send({
        to,
        subject: invitation?.EmailSubject ?? 'Your temporary password',
        html: fill(invitation?.EmailMessage ?? 'Your temporary password is {####}', to, password),
      }),
    sendCode: (to: string, code: string) =>
      send({
        to,
        subject: verification?.EmailSubject ?? 'Your verification code',
        html: fill(verification?.EmailMessage ?? 'Your code is {####}', to, code),
      }),
  };
}

export type PoolMail = ReturnType<typeof poolMail>;

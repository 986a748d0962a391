import { ROLE_LABELS } from '#domain/users/roles';
import { Columns, Page, useSession } from '#kit';
import { PasswordPanel } from './password-panel';
import { TotpPanel } from './totp-panel';

export function AccountPage() {
  const { email, isAdmin } = useSession();
  return (
    <Page title="Konto" subtitle={`${email} · ${ROLE_LABELS[isAdmin ? 'ADMIN' : 'EDITOR']}`}>
      <Columns wide>
        <PasswordPanel />
        <TotpPanel />
      </Columns>
    </Page>
  );
}

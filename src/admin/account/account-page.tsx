import { ROLE_LABELS } from '#domain/users/roles';
import { Columns, Page, Stack, useSession } from '#kit';
import { DevicesPanel } from './devices-panel';
import { PasswordPanel } from './password-panel';
import { TotpPanel } from './totp-panel';

export function AccountPage() {
  const { email, isAdmin } = useSession();
  return (
    <Page title="Konto" subtitle={`${email} · ${ROLE_LABELS[isAdmin ? 'ADMIN' : 'EDITOR']}`}>
      <Columns wide>
        <PasswordPanel />
        <Stack>
          <TotpPanel />
          <DevicesPanel />
        </Stack>
      </Columns>
    </Page>
  );
}

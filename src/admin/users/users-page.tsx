import { UserPlus } from 'lucide-react';
import { useState } from 'react';
import { ROLE_LABELS } from '#domain/users/roles';
import { useUsers, type StaffUser } from '#api/users/users';
import { Badge, Button, DataTable, Notice, Page, QueryFrame, useSession, type Column } from '#kit';
import { EditUserDialog, InviteDialog } from './user-dialogs';

function AccessBadge({ user }: { user: StaffUser }) {
  if (!user.enabled) return <Badge tone="danger">Gesperrt</Badge>;
  return user.invited ? (
    <Badge tone="warning">Eingeladen</Badge>
  ) : (
    <Badge tone="success">Aktiv</Badge>
  );
}

function UserList() {
  const { userId } = useSession();
  const users = useUsers();
  const [editing, setEditing] = useState<StaffUser>();
  const columns: Column<StaffUser>[] = [
    { header: 'E-Mail', cell: ({ id, email }) => (id === userId ? `${email} (Sie)` : email) },
    { header: 'Rolle', cell: ({ role }) => (role ? ROLE_LABELS[role] : 'Keine') },
    { header: 'Zugang', cell: (user) => <AccessBadge user={user} /> },
    { header: 'Authenticator-App', cell: ({ totpEnabled }) => (totpEnabled ? 'Ja' : 'Nein') },
    {
      header: 'Aktion',
      align: 'end',
      cell: (user) => (
        <Button small aria-label={`${user.email} bearbeiten`} onClick={() => setEditing(user)}>
          Bearbeiten
        </Button>
      ),
    },
  ];
  return (
    <>
      <QueryFrame
        query={users}
        loading="Lade Benutzer..."
        errorPrefix="Fehler beim Laden der Benutzer"
      >
        {(rows) => (
          <DataTable label="Benutzer" columns={columns} rows={rows} rowKey={({ id }) => id} />
        )}
      </QueryFrame>
      {editing && <EditUserDialog user={editing} onClose={() => setEditing(undefined)} />}
    </>
  );
}

export function UsersPage() {
  const { isAdmin } = useSession();
  const [inviting, setInviting] = useState(false);
  const invite = (
    <Button variant="primary" icon={UserPlus} onClick={() => setInviting(true)}>
      Person einladen
    </Button>
  );
  return (
    <Page title="Benutzer" subtitle="Wer sich hier anmelden darf" actions={isAdmin && invite}>
      {isAdmin ? <UserList /> : <Notice>Benutzer verwalten nur Administratoren.</Notice>}
      {inviting && <InviteDialog onClose={() => setInviting(false)} />}
    </Page>
  );
}

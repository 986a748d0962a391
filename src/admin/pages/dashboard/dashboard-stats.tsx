import { ShieldAlert, UserPlus } from 'lucide-react';
import { LoadFailure, StatCard, StatGrid, useTodayPart } from '#kit';

export function DashboardStats() {
  const contacts = useTodayPart('newContacts');
  const spam = useTodayPart('spam');
  return (
    <>
      <StatGrid>
        <StatCard
          label="Neue Kontakte"
          hint={contacts.data && `in den letzten ${contacts.data.days} Tagen`}
          icon={UserPlus}
          value={contacts.data?.count}
          to="/admin/contacts"
        />
        <StatCard
          label="Spam"
          hint="wartet auf Prüfung"
          icon={ShieldAlert}
          value={spam.data?.count}
          to="/admin/contacts?tab=spam"
        />
      </StatGrid>
      <LoadFailure query={contacts} errorPrefix="Fehler beim Laden der Kontakte" />
      <LoadFailure query={spam} errorPrefix="Fehler beim Laden der Spam E-Mails" />
    </>
  );
}

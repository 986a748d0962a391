import { ShieldAlert, UserPlus } from 'lucide-react';
import { NEW_CONTACT_DAYS, useNewContactCount } from '#api/contacts/contact-list';
import { usePendingSpamCount } from '#api/mail/spam';
import { LoadFailure, StatCard, StatGrid } from '#kit';

export function DashboardStats() {
  const contacts = useNewContactCount();
  const spam = usePendingSpamCount();
  return (
    <>
      <StatGrid>
        <StatCard
          label="Neue Kontakte"
          hint={`in den letzten ${NEW_CONTACT_DAYS} Tagen`}
          icon={UserPlus}
          value={contacts.data}
          to="/admin/contacts"
        />
        <StatCard
          label="Spam"
          hint="wartet auf Prüfung"
          icon={ShieldAlert}
          value={spam.data}
          to="/admin/contacts?tab=spam"
        />
      </StatGrid>
      <LoadFailure query={contacts} errorPrefix="Fehler beim Laden der Kontakte" />
      <LoadFailure query={spam} errorPrefix="Fehler beim Laden der Spam E-Mails" />
    </>
  );
}

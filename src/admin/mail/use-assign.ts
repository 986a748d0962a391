import { useMatch, useNavigate } from 'react-router-dom';
import { mailPath } from '#domain/mail/mail-values';
import { useAssignMail, type MailTarget } from '#api/contacts/write-communication';
import type { Mail } from '#api/mail/mail';
import { alerts } from '#ui/alerts';

export const ASSIGN_FAILED = 'Fehler beim Zuordnen der E-Mail';

/** From a contact's page it follows the mail, since that contact may be gone afterwards. */
export function useAssign({ id }: Mail) {
  const assign = useAssignMail();
  const navigate = useNavigate();
  const isOnContact = Boolean(useMatch('/admin/contacts/:id'));
  return async (target: MailTarget): Promise<void> => {
    const moved = await assign.mutateAsync({ id, ...target });
    alerts.success('Die E-Mail steht jetzt beim Kontakt.');
    if (isOnContact) await navigate(mailPath(moved), { replace: true });
  };
}

import { useEffect } from 'react';
import { useSetReadState } from '#api/contacts/read-state';
import type { Mail } from '#api/mail/mail';
import { alerts } from '#ui/alerts';
import { describeError } from '#kit';

/** A mail that is on screen is read, wherever it was opened. */
export function useMarkRead(mail: Mail | null | undefined): void {
  const { mutate: setReadState } = useSetReadState(mail?.contactId ?? '');
  const id = mail?.contactId && mail.direction === 'INBOUND' ? mail.id : undefined;
  useEffect(() => {
    if (!id) return;
    setReadState(
      { communicationIds: [id], read: true },
      {
        onError: (error) => alerts.error(describeError('Fehler beim Ändern des Lesestatus', error)),
      },
    );
  }, [id, setReadState]);
}

import { Hourglass } from 'lucide-react';
import { isSameWish, wishOf, type Wish } from '#domain/contacts/wish';
import type { Contact } from '#api/contacts/contact';
import { useUpdateContact } from '#api/contacts/write-contact';
import { Button, useAction } from '#kit';
import { possibleStay, useStayReview } from '../bookings/stay/use-stay-review';
import { describeStay } from './describe-stay';

/** For taken dates. It is the only way in which a message changes what a guest waits for. */
export function WaitButton({ contact, wish }: { contact: Contact; wish: Wish }) {
  const { conflicts } = useStayReview(possibleStay(wish.checkInDate, wish.checkOutDate), {});
  const update = useUpdateContact();
  const { run, pending } = useAction();
  const isWaiting = contact.status === 'WARTELISTE';
  if (!conflicts?.length || (isWaiting && isSameWish(contact, wish))) return null;

  const replace = {
    title: 'Wunschtermin ersetzen?',
    message: `Bisher wartet der Gast auf: ${describeStay(contact)}`,
    confirmLabel: 'Ersetzen',
  };
  const putOnList = () =>
    run(() => update.mutateAsync({ id: contact.id, status: 'WARTELISTE', ...wishOf(wish) }), {
      errorPrefix: 'Fehler beim Aktualisieren des Kontakts',
      success: 'Wird der Termin frei, steht es unter „Heute“.',
      confirm: isWaiting && contact.checkInDate ? replace : undefined,
    });
  return (
    <Button small icon={Hourglass} pending={pending} onClick={putOnList}>
      Auf die Warteliste
    </Button>
  );
}

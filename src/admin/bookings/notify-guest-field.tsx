import { useEffect, useState } from 'react';
import { useFormContext } from 'react-hook-form';
import { whyNotNotify, type GuestNews } from '#domain/offers/guest-news';
import { CheckboxField, currentDay } from '#kit';

const LETTERS: Record<GuestNews, string> = {
  CONFIRMATION: 'die vollständige Bestätigung',
  CHANGE: 'die Änderung mit den neuen Beträgen',
  CANCELLATION: 'die Stornierung mit ihrer Abrechnung',
};

interface NotifyGuestFieldProps {
  /** What saving would have to tell; without any, there is no field. */
  news: GuestNews | undefined;
  booking: Parameters<typeof whyNotNotify>[0];
  /** Null where the guest has none; undefined while that is not known. */
  email: string | null | undefined;
}

/** "Gast benachrichtigen", for a form with the value `notifyGuest`. */
export function NotifyGuestField({ news, booking, email }: NotifyGuestFieldProps) {
  const { setValue } = useFormContext<{ notifyGuest: boolean }>();
  const [isChosen, setChosen] = useState(false);
  const objection = whyNotNotify(booking, currentDay());
  const suggested = Boolean(news) && email !== null && !objection;
  // What the host ticked or unticked stays, whatever they go on to change.
  useEffect(() => {
    if (!isChosen) setValue('notifyGuest', suggested);
  }, [isChosen, suggested, setValue]);

  if (!news) return null;
  const hint =
    email === null
      ? 'Der Gast hat keine E-Mail-Adresse. Bitte sagen Sie ihm selbst Bescheid.'
      : `${objection ?? ''} Mit Haken gehen ${LETTERS[news]} und der Link zur Gästeseite an ${email ?? 'den Gast'}.`;
  return (
    <div onChange={() => setChosen(true)}>
      <CheckboxField
        name="notifyGuest"
        label="Gast benachrichtigen"
        disabled={email === null}
        hint={hint}
      />
    </div>
  );
}

import { Link2, Link2Off, Mail, RefreshCw } from 'lucide-react';
import { formatDay } from '#domain/days/format-day';
import { guestPagePath, lastPageDay } from '#domain/offers/guest-stage';
import { ApiError } from '#api/api-error';
import type { InputOf, Row as Stored } from '#api/client';
import { useSaveGuestLink, type GuestRecords } from '#api/offers/offers';
import { Button, currentDay, Muted, Row, SharedLink, useAction } from '#kit';

type Action = InputOf<'saveGuestLink'>['action'];
type Options = Parameters<ReturnType<typeof useAction>['run']>[1];

const ACTIONS: Record<Action, Options> = {
  CREATE: { errorPrefix: 'Fehler beim Erstellen des Links' },
  MAIL: {
    errorPrefix: 'Fehler beim Senden des Links',
    success: 'Der Gast hat den Link per E-Mail bekommen.',
    confirm: {
      title: 'Link senden?',
      message: 'Der Gast bekommt eine E-Mail mit dem Link zu seiner Gästeseite.',
      confirmLabel: 'Senden',
    },
  },
  RENEW: {
    errorPrefix: 'Fehler beim Ersetzen des Links',
    success: 'Der neue Link gilt. Bitte senden Sie ihn dem Gast.',
    confirm: {
      title: 'Link ersetzen?',
      message: 'Der bisherige Link gilt sofort nicht mehr, auch in schon gesendeten E-Mails.',
      confirmLabel: 'Ersetzen',
    },
  },
  REVOKE: {
    errorPrefix: 'Fehler beim Sperren des Links',
    success: 'Der Link ist gesperrt.',
    confirm: {
      title: 'Link sperren?',
      message: 'Der Gast kommt dann nicht mehr auf seine Gästeseite.',
      confirmLabel: 'Sperren',
      danger: true,
    },
  },
};

interface LinkSectionProps {
  booking: Stored<'Booking'>;
  record: GuestRecords['record'];
}

export function LinkSection({ booking, record }: LinkSectionProps) {
  const save = useSaveGuestLink();
  const { run, pending } = useAction();
  const lastDay = lastPageDay(booking.checkOutDate);
  if (currentDay() > lastDay)
    return <Muted>Die Gästeseite war bis zum {formatDay(lastDay)} geöffnet.</Muted>;

  const token = record?.contactId === booking.contactId ? record.token : undefined;
  const link = token && `${location.origin}${guestPagePath(token)}`;
  async function perform(action: Action) {
    const requestId = crypto.randomUUID();
    const [unsent] = (await save.mutateAsync({ bookingId: booking.id, action, requestId })).notices;
    if (unsent) throw new ApiError('FAILED', unsent);
  }
  const does = (action: Action) => ({
    small: true,
    pending,
    onClick: () => run(() => perform(action), ACTIONS[action]),
  });

  if (!link) {
    return (
      <>
        <Muted>
          {record?.revokedAt
            ? 'Der Link ist gesperrt. Automatische Mails gehen ohne Link hinaus.'
            : 'Auf der Gästeseite sieht der Gast seine Zahlungen und bestellt Frühstück.'}
        </Muted>
        <Row>
          <Button icon={Link2} {...does('CREATE')}>
            Link erstellen
          </Button>
        </Row>
      </>
    );
  }
  return (
    <SharedLink label={`Link zur Gästeseite, gültig bis ${formatDay(lastDay)}`} link={link}>
      <Button icon={Mail} {...does('MAIL')}>
        Link senden
      </Button>
      <Button icon={RefreshCw} {...does('RENEW')}>
        Link ersetzen
      </Button>
      <Button icon={Link2Off} {...does('REVOKE')}>
        Link sperren
      </Button>
    </SharedLink>
  );
}

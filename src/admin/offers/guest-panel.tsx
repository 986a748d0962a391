import { formatInstant } from '#domain/days/format-day';
import { keysOf } from '#domain/keys-of';
import { DELIVERY_STATE_LABELS } from '#domain/outbox/delivery';
import { TIMED_MAILS } from '#domain/timed-mails/timed-mail-kinds';
import type { Row } from '#api/client';
import { useGuestRecords, type GuestRecords } from '#api/offers/offers';
import { Fact, Facts, Panel, QueryFrame, useSession } from '#kit';
import { LinkSection } from './link-section';
import { OfferSection } from './offer-section';

const MAIL_LABELS = new Map<string | undefined, string>([
  ['confirmation', 'Buchungsbestätigung'],
  ...keysOf(TIMED_MAILS).map((kind) => [kind, TIMED_MAILS[kind].label] as const),
]);

function SentMails({ record }: Pick<GuestRecords, 'record'>) {
  const mails = (record?.steps ?? []).flatMap(({ key, at, state }) => {
    const label = MAIL_LABELS.get(key.split('/')[0]);
    return label ? [{ key, at, state, label }] : [];
  });
  if (mails.length === 0) return null;
  return (
    <Facts lines>
      {mails.map(({ key, at, state, label }) => (
        <Fact key={key} label={`E-Mail „${label}“`}>
          {state && state !== 'SENT' ? DELIVERY_STATE_LABELS[state] : formatInstant(at)}
        </Fact>
      ))}
    </Facts>
  );
}

function AdminPanel({ booking }: { booking: Row<'Booking'> }) {
  const records = useGuestRecords(booking.id);
  return (
    <Panel title="Angebot und Gästeseite">
      <QueryFrame query={records} errorPrefix="Fehler beim Laden des Angebots">
        {({ offer, record }) => (
          <>
            <OfferSection booking={booking} offer={offer} />
            <LinkSection booking={booking} record={record} />
            <SentMails record={record} />
          </>
        )}
      </QueryFrame>
    </Panel>
  );
}

/** A link can conclude a contract, so editors do not get to see it. */
export function GuestPanel({ booking }: { booking: Row<'Booking'> }) {
  return useSession().isAdmin && !booking.guestErasedAt ? <AdminPanel booking={booking} /> : null;
}

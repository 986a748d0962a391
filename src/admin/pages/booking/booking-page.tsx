import { CalendarX } from 'lucide-react';
import { useParams } from 'react-router-dom';
import { formatStay } from '#domain/days/format-day';
import { stayOf } from '#domain/stays/booked-stay';
import { countText } from '#domain/texts/wording';
import { useBooking } from '#api/bookings/bookings';
import { Empty, LinkButton, Page, QueryFrame, Tabs } from '#kit';
import { ExtrasTab } from '../../bookings/extras/extras-tab';
import { CallOffButtons, EditBookingButton } from '../../bookings/details/booking-actions';
import { BookingNotices } from '../../bookings/details/booking-notices';
import { BookingIssues } from '../../calendars/booking-issues';
import { MarkAsSeen } from '../../offers/instant-bookings';
import { InfoTab } from './info-tab';
import { InvoiceTab } from './invoice-tab';
import { NextStep } from './next-step';
import { useGuest } from '../../bookings/use-guest';

const BREADCRUMB = [{ label: 'Buchungen', to: '/admin/bookings' }];

function BookingDetails({ id }: { id: string }) {
  const query = useBooking(id);
  const booking = query.data;
  const guest = useGuest(booking?.contactId, booking?.guestErasedAt);
  const notFound = (
    <Empty
      icon={CalendarX}
      action={<LinkButton to="/admin/bookings">Zurück zu den Buchungen</LinkButton>}
    >
      Buchung nicht gefunden.
    </Empty>
  );
  return (
    <Page
      title={booking && guest.name ? `${guest.name} – Buchungsdetails` : 'Buchungsdetails'}
      breadcrumb={BREADCRUMB}
      actions={booking && <EditBookingButton booking={booking} />}
      subtitle={
        booking &&
        `${formatStay(stayOf(booking))} · ${countText(booking.numberOfGuests, 'Gast', 'Gäste')}`
      }
    >
      <QueryFrame
        query={query}
        loading="Lade Buchungsdetails..."
        errorPrefix="Fehler beim Laden der Buchung"
        empty={notFound}
      >
        {(loaded) => (
          <>
            <MarkAsSeen bookingId={loaded.id} />
            <BookingIssues bookingId={loaded.id} />
            <BookingNotices booking={loaded} />
            <Tabs
              label="Buchung"
              tabs={[
                {
                  id: 'info',
                  label: 'Info',
                  content: (
                    <>
                      <NextStep booking={loaded} />
                      <InfoTab booking={loaded} guest={guest} />
                    </>
                  ),
                },
                {
                  id: 'extras',
                  label: 'Extras',
                  count: loaded.serviceIds.length,
                  content: <ExtrasTab booking={loaded} />,
                },
                { id: 'invoice', label: 'Rechnung', content: <InvoiceTab booking={loaded} /> },
              ]}
            />
            <CallOffButtons booking={loaded} guest={guest.name} />
          </>
        )}
      </QueryFrame>
    </Page>
  );
}

export function BookingPage() {
  const { id = '' } = useParams();
  // Keyed, so that nothing of one booking stays on screen while the next one loads.
  return <BookingDetails key={id} id={id} />;
}

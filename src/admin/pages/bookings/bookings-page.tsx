import { Plus } from 'lucide-react';
import { useState } from 'react';
import { Navigate, useNavigate, useSearchParams } from 'react-router-dom';
import { Button, Page, Tabs, useSession } from '#kit';
import { ExportBookingsButton } from '../../exports/export-buttons';
import { bookingPath } from '../../bookings/booking-columns';
import { BookingList } from '../../bookings/list/booking-list';
import { NewBookingDialog } from '../../bookings/form/new-booking-dialog';
import { YearView } from './year-view';

export function BookingsPage() {
  const { isAdmin } = useSession();
  const navigate = useNavigate();
  const [params] = useSearchParams();
  const [adding, setAdding] = useState(false);

  const viewedId = params.get('viewBookingId');
  if (viewedId) return <Navigate replace to={bookingPath({ id: encodeURIComponent(viewedId) })} />;

  const actions = (
    <>
      <ExportBookingsButton />
      <Button variant="primary" icon={Plus} onClick={() => setAdding(true)}>
        Neue Buchung
      </Button>
    </>
  );
  return (
    <Page title="Buchungen" actions={isAdmin && actions}>
      <Tabs
        label="Ansicht"
        tabs={[
          { id: 'list', label: 'Liste', content: <BookingList /> },
          { id: 'year', label: 'Jahresübersicht', content: <YearView /> },
        ]}
      />
      {adding && (
        <NewBookingDialog
          prefill={{}}
          onClose={() => setAdding(false)}
          onCreated={(booking) => void navigate(bookingPath(booking))}
        />
      )}
    </Page>
  );
}

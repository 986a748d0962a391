import { Plus } from 'lucide-react';
import { useState } from 'react';
import { Navigate, useNavigate, useSearchParams } from 'react-router-dom';
import { ExportBookingsButton } from '../exports/export-buttons';
import { Button, Page, Tabs, useSession } from '../kit';
import { bookingPath } from './booking-columns';
import { BookingList } from './list/booking-list';
import { NewBookingDialog } from './new-booking-dialog';
import { YearView } from './year/year-view';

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

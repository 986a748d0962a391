import { Croissant } from 'lucide-react';
import { useState } from 'react';
import { useBookingServices } from '#api/bookings/booking-services';
import type { Booking } from '#api/bookings/bookings';
import { useServices } from '#api/services/services';
import { Button, Dialog, Empty, joinQueries, LinkButton, QueryFrame } from '#kit';
import { BreakfastDialog } from './breakfast-dialog';
import { offeredServices } from './service-options';

function Loaded({ booking, onClose }: { booking: Booking; onClose: () => void }) {
  const catalogue = useServices();
  const services = useBookingServices(booking);
  const offered = catalogue.data ? offeredServices(catalogue.data).items : [];
  const [first, ...others] = offered.filter(({ taxClass }) => taxClass === 'BREAKFAST');
  if (first && services.data) {
    return (
      <BreakfastDialog
        {...{ booking, onClose }}
        breakfasts={[first, ...others]}
        services={services.data}
      />
    );
  }
  return (
    <Dialog title="Frühstück eintragen" onClose={onClose}>
      <QueryFrame
        query={joinQueries(services.data && catalogue.data, [catalogue, services])}
        errorPrefix="Fehler beim Laden der Services"
      >
        {() =>
          !first && (
            <Empty
              action={<LinkButton to="/admin/settings?tab=services">Zu den Services</LinkButton>}
            >
              Es gibt keinen aktiven Service der Art „Frühstück mit Getränken“.
            </Empty>
          )
        }
      </QueryFrame>
    </Dialog>
  );
}

export function BreakfastButton({ booking }: { booking: Booking }) {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button small icon={Croissant} onClick={() => setOpen(true)}>
        Frühstück
      </Button>
      {open && <Loaded booking={booking} onClose={() => setOpen(false)} />}
    </>
  );
}

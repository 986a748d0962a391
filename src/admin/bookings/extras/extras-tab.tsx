import { Pencil, Plus, Trash2 } from 'lucide-react';
import { useState } from 'react';
import { isCalledOff } from '#domain/bookings/account';
import { isOutsideStay } from '#domain/bookings/service-input';
import { formatDay } from '#domain/days/format-day';
import { formatEuros } from '#domain/money/cents';
import { clockText } from '#domain/texts/wording';
import {
  useBookingServices,
  useDeleteBookingService,
  type BookingService,
} from '#api/bookings/booking-services';
import type { Booking } from '#api/bookings/bookings';
import {
  Badge,
  Button,
  DataTable,
  IconButton,
  Muted,
  Panel,
  QueryFrame,
  Row,
  useAction,
  useSession,
  type Column,
} from '#kit';
import { BreakfastButton } from './breakfast-button';
import { AddServiceDialog, EditServiceDialog } from './service-dialogs';

function columnsFor(booking: Booking): Column<BookingService>[] {
  return [
    {
      header: 'Service',
      cell: ({ name, dietNote, notes }) => (
        <>
          {name} <Muted>{[dietNote, notes].filter(Boolean).join(' · ')}</Muted>
        </>
      ),
    },
    {
      header: 'Gewünscht am',
      cell: ({ serviceDate, serviceTime }) =>
        serviceDate && (
          <>
            {formatDay(serviceDate)}
            {serviceTime && `, ${clockText(serviceTime)}`}{' '}
            {isOutsideStay(serviceDate, booking) && (
              <Badge tone="warning">außerhalb des Aufenthalts</Badge>
            )}
          </>
        ),
    },
    { header: 'Menge', cell: ({ quantity }) => quantity },
    { header: 'Einzelpreis', cell: ({ unitPrice, unit }) => `${formatEuros(unitPrice)} ${unit}` },
    { header: 'Betrag', cell: ({ totalPrice }) => formatEuros(totalPrice), align: 'end' },
  ];
}

export function ExtrasTab({ booking }: { booking: Booking }) {
  const { isAdmin } = useSession();
  const services = useBookingServices(booking);
  const deletion = useDeleteBookingService();
  const { run } = useAction();
  const [adding, setAdding] = useState(false);
  const [editing, setEditing] = useState<BookingService>();

  const remove = ({ id, name }: BookingService) =>
    run(() => deletion.mutateAsync(id), {
      confirm: { title: `„${name}“ wirklich entfernen?`, confirmLabel: 'Entfernen', danger: true },
      errorPrefix: 'Fehler beim Entfernen des Services',
      success: 'Service entfernt',
    });
  const actions: Column<BookingService> = {
    header: 'Aktionen',
    align: 'end',
    cell: (service) => (
      <Row>
        <IconButton
          icon={Pencil}
          label={`${service.name} bearbeiten`}
          onClick={() => setEditing(service)}
        />
        {isAdmin && (
          <IconButton
            icon={Trash2}
            label={`${service.name} entfernen`}
            onClick={() => remove(service)}
          />
        )}
      </Row>
    ),
  };
  const add = (
    <>
      <Button small variant="primary" icon={Plus} onClick={() => setAdding(true)}>
        Service hinzufügen
      </Button>
      <BreakfastButton booking={booking} />
    </>
  );
  return (
    <Panel title="Services" actions={isAdmin && !isCalledOff(booking) && add}>
      <QueryFrame
        query={services}
        loading="Lade Services..."
        errorPrefix="Fehler beim Laden der Services"
        empty="Zu dieser Buchung sind keine Extras bestellt."
      >
        {(rows) => (
          <DataTable
            label="Extras"
            rows={rows}
            columns={[...columnsFor(booking), actions]}
            rowKey={({ id }) => id}
            footer={['Summe', null, null, null, formatEuros(booking.servicesTotal ?? 0)]}
          />
        )}
      </QueryFrame>
      {adding && <AddServiceDialog booking={booking} onClose={() => setAdding(false)} />}
      {editing && (
        <EditServiceDialog
          booking={booking}
          service={editing}
          onClose={() => setEditing(undefined)}
        />
      )}
    </Panel>
  );
}

import { OBSTACLE_LABELS } from '#domain/bookings/resort-tax-change';
import { formatStay } from '#domain/days/format-day';
import { formatCents } from '#domain/money/cents';
import { stayOf } from '#domain/stays/booked-stay';
import { countText } from '#domain/texts/wording';
import {
  useApplyResortTax,
  useTouchedBookings,
  type TouchedBooking,
} from '#api/bookings/resort-tax';
import {
  Badge,
  Button,
  DataTable,
  LoadFailure,
  Muted,
  Panel,
  Row,
  useAction,
  type Column,
} from '#kit';

const COLUMNS: Column<TouchedBooking>[] = [
  { header: 'Gast', cell: ({ guest }) => guest },
  { header: 'Aufenthalt', cell: ({ booking }) => formatStay(stayOf(booking)) },
  { header: 'Bisher', align: 'end', cell: ({ fromCents }) => formatCents(fromCents) },
  { header: 'Nach den Sätzen', align: 'end', cell: ({ toCents }) => formatCents(toCents) },
  {
    header: 'Stand',
    cell: ({ obstacle }) =>
      obstacle ? <Badge>Bleibt: {OBSTACLE_LABELS[obstacle]}</Badge> : 'Noch offen',
  },
];

/** The bookings whose resort tax is not what the stored rates would make it. */
export function TouchedBookings() {
  const query = useTouchedBookings();
  const apply = useApplyResortTax();
  const { run, pending } = useAction();
  if (query.error)
    return <LoadFailure query={query} errorPrefix="Fehler beim Laden der betroffenen Buchungen" />;
  if (!query.data?.length) return null;

  const ids = query.data.filter(({ obstacle }) => !obstacle).map(({ booking }) => booking.id);
  const count = countText(ids.length, 'Buchung', 'Buchungen');
  const applyAll = () =>
    run(() => apply.mutateAsync(ids), {
      errorPrefix: 'Fehler beim Übernehmen der Sätze',
      success: `Die Sätze gelten jetzt für ${count}.`,
    });
  return (
    <Panel title="Buchungen mit anderen Sätzen">
      <Muted>
        Eine Buchung behält ihren Gästebeitrag, bis Sie die Sätze anwenden. Der Gast sieht den neuen
        Betrag dann auf seiner Gästeseite; eine E-Mail bekommt er nicht.
      </Muted>
      <DataTable
        label="Buchungen mit anderen Sätzen"
        columns={COLUMNS}
        rows={query.data}
        rowKey={({ booking }) => booking.id}
        rowLink={({ booking }) => `/admin/bookings/${booking.id}`}
      />
      {ids.length > 0 && (
        <Row>
          <Button variant="primary" pending={pending} onClick={applyAll}>
            Auf {count} anwenden
          </Button>
        </Row>
      )}
    </Panel>
  );
}

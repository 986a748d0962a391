import { Pencil, Plus, Trash2 } from 'lucide-react';
import { useState } from 'react';
import { BLACKOUT_REASON_LABELS } from '#domain/bookings/booking-values';
import { useBlackouts, type Blackout } from '#api/bookings/blackouts';
import {
  Button,
  currentDay,
  DataTable,
  IconButton,
  Panel,
  QueryFrame,
  Row,
  useSession,
  type Column,
} from '#kit';
import { BlackoutDialog } from './blackout-dialog';
import { formatPeriod, useRemoveBlackout } from './use-remove-blackout';

function describeEdges({ allowDepartureOnStart, allowArrivalOnEnd }: Blackout): string {
  return [
    allowDepartureOnStart && 'Abreise am ersten Tag',
    allowArrivalOnEnd && 'Anreise am letzten Tag',
  ]
    .filter(Boolean)
    .join(', ');
}

export function BlackoutsTab() {
  const { isAdmin } = useSession();
  const blackouts = useBlackouts();
  const remove = useRemoveBlackout();
  const [open, setOpen] = useState<{ blackout?: Blackout }>();
  const [showsPast, setShowsPast] = useState(false);
  const today = currentDay();
  const coming = blackouts.data?.filter(({ endDate }) => endDate >= today);
  const pastCount = (blackouts.data?.length ?? 0) - (coming?.length ?? 0);

  const columns: Column<Blackout>[] = [
    { header: 'Zeitraum', cell: formatPeriod },
    { header: 'Grund', cell: ({ reason }) => BLACKOUT_REASON_LABELS[reason ?? 'OTHER'] },
    { header: 'Beschreibung', cell: ({ description }) => description },
    { header: 'Erlaubt', cell: describeEdges },
    {
      header: 'Aktionen',
      align: 'end',
      cell: (blackout) => (
        <Row>
          <IconButton
            icon={Pencil}
            label={`${formatPeriod(blackout)} bearbeiten`}
            onClick={() => setOpen({ blackout })}
          />
          {isAdmin && (
            <IconButton
              icon={Trash2}
              label={`${formatPeriod(blackout)} löschen`}
              onClick={() => remove(blackout)}
            />
          )}
        </Row>
      ),
    },
  ];
  const add = (
    <Button variant="primary" icon={Plus} onClick={() => setOpen({})}>
      Neue Sperrtage
    </Button>
  );
  return (
    <Panel title="Sperrtage" actions={isAdmin && add}>
      <QueryFrame
        query={{ ...blackouts, data: showsPast ? blackouts.data : coming }}
        loading="Lade Sperrtage..."
        errorPrefix="Fehler beim Laden der Sperrtage"
        empty="Es sind keine Sperrtage geplant."
      >
        {(rows) => <DataTable label="Sperrtage" {...{ rows, columns }} rowKey={({ id }) => id} />}
      </QueryFrame>
      {pastCount > 0 && (
        <Row>
          <Button variant="quiet" onClick={() => setShowsPast(!showsPast)}>
            {showsPast ? 'Vergangene ausblenden' : `Vergangene anzeigen (${pastCount})`}
          </Button>
        </Row>
      )}
      {open && <BlackoutDialog blackout={open.blackout} onClose={() => setOpen(undefined)} />}
    </Panel>
  );
}

import { useState } from 'react';
import { awaitsTakeOver } from '#domain/calendars/imported-stay';
import { countNights, makeDay, yearOf } from '#domain/days/day';
import { formatStay } from '#domain/days/format-day';
import { stayOf } from '#domain/stays/booked-stay';
import { useImportedStays } from '#api/calendars/imported-stays';
import { currentDay, DataTable, Empty, Panel, QueryFrame } from '#kit';
import { ImportedStayDialog } from './imported-stay-dialog';
import { StayBadge } from './stay-badge';

/** What is coming, then the stays of this year and the last that the figures still miss. */
export function ImportedStaysPanel() {
  const today = currentDay();
  const query = useImportedStays(makeDay(yearOf(today) - 1, 1, 1), today);
  const [openId, setOpenId] = useState<string>();

  return (
    <Panel title="Aufenthalte aus den Portalen">
      <QueryFrame query={query} errorPrefix="Fehler beim Laden der Aufenthalte">
        {({ stays, issues }) => {
          const rows = [
            ...stays.filter((stay) => stay.checkOutDate > today),
            ...stays.filter((stay) => stay.checkOutDate <= today && awaitsTakeOver(stay)).reverse(),
          ];
          if (rows.length === 0) return <Empty>Zurzeit meldet kein Portal einen Aufenthalt.</Empty>;
          return (
            <DataTable
              label="Aufenthalte aus den Portalen"
              rows={rows}
              rowKey={({ id }) => id}
              onRowClick={({ id }) => setOpenId(id)}
              columns={[
                { header: 'Zeitraum', cell: (stay) => formatStay(stayOf(stay)) },
                { header: 'Nächte', cell: (stay) => countNights(stayOf(stay)), hideOnPhone: true },
                { header: 'Portal', cell: (stay) => stay.portalName },
                { header: 'Eintrag', cell: (stay) => stay.summary, hideOnPhone: true },
                { header: 'Stand', cell: (stay) => <StayBadge stay={stay} issues={issues} /> },
              ]}
            />
          );
        }}
      </QueryFrame>
      {openId && <ImportedStayDialog stayId={openId} onClose={() => setOpenId(undefined)} />}
    </Panel>
  );
}

import { Scale } from 'lucide-react';
import type { Day } from '#domain/days/day';
import { limitWarning } from '#domain/reports/small-business';
import { useReceiptsOutlook } from '#api/reports/reports';
import { currentDay, TodayRow, TodayRows } from '#kit';
import { useIsSmallBusiness } from './use-small-business';

function LimitRow({ today }: { today: Day }) {
  return (
    <TodayRows query={useReceiptsOutlook(today)} errorPrefix="Fehler beim Laden der Einnahmen">
      {(outlook) => {
        const warning = limitWarning(outlook);
        return (
          warning && (
            <TodayRow
              icon={Scale}
              tone="warning"
              title="Kleinunternehmergrenze"
              detail={warning}
              to="/admin/reports?tab=taxes"
            />
          )
        );
      }}
    </TodayRows>
  );
}

export function ReportsToday() {
  const today = currentDay();
  return useIsSmallBusiness(today) ? <LimitRow today={today} /> : null;
}

import { Scale } from 'lucide-react';
import { TodayRow, TodayRows } from '#kit';

export function ReportsToday() {
  return (
    <TodayRows part="smallBusiness" errorPrefix="Fehler beim Laden der Einnahmen">
      {(warning) =>
        warning && (
          <TodayRow
            icon={Scale}
            tone="warning"
            title="Kleinunternehmergrenze"
            detail={warning}
            to="/admin/reports?tab=taxes"
          />
        )
      }
    </TodayRows>
  );
}

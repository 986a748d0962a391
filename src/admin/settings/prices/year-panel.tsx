import { CalendarDays, ChevronDown, ChevronUp, Copy } from 'lucide-react';
import { useMemo, useState } from 'react';
import { addMonths, later, yearOf, type Day } from '#domain/days/day';
import { formatDayRange, uncoveredDays } from '#domain/tariffs/coverage';
import { tariffsOfYear } from '#domain/tariffs/tariff-years';
import { useCreateStandardData } from '#api/settings/standard-data';
import type { PricingConfig } from '#api/tariffs/tariffs';
import { Button, Empty, IconButton, Notice, Panel, Row, useAction, useSession } from '#kit';
import { CheapHolidays } from './cheap-holidays';
import { MarkedDaysDialog, type Marked } from './marked-days-dialog';
import { PriceCalendar } from './price-calendar';
import { TariffTable } from './tariff-table';

/** From October on, the calendar that opens by itself is next year's. */
const LEAD_MONTHS = 3;

interface YearProps {
  year: number;
  tariffs: readonly PricingConfig[];
}

function CopyButton({ year, tariffs }: YearProps) {
  const copy = useCreateStandardData();
  const { run, pending } = useAction();
  const next = year + 1;
  const replace = tariffsOfYear(next, tariffs).length > 0;
  const confirm = {
    title: `Preise von ${year} nach ${next} kopieren?`,
    message: `${replace ? `Alle bisherigen Preise für ${next} werden dabei ersetzt. ` : ''}Die Kopien gelten an denselben Kalendertagen; Ostern und Ferien passen Sie danach bitte an. Sonderangebote werden ausgeschaltet kopiert.`,
    confirmLabel: replace ? 'Ersetzen' : 'Kopieren',
    danger: replace,
  };
  const options = {
    confirm,
    errorPrefix: 'Fehler beim Kopieren der Preise',
    success: `Die Preise für ${next} sind angelegt.`,
  };
  return (
    <Button
      small
      icon={Copy}
      pending={pending}
      onClick={() =>
        run(() => copy.mutateAsync({ copyYear: year, replaceNextYear: replace }), options)
      }
    >
      Nach {next} kopieren
    </Button>
  );
}

export function YearPanel(
  props: YearProps & { today: Day; onEdit: (tariff: PricingConfig) => void },
) {
  const { year, tariffs, today, onEdit } = props;
  const { isAdmin } = useSession();
  const [isOpen, setOpen] = useState(true);
  const [showsCalendar, setShowsCalendar] = useState(
    year === yearOf(addMonths(today, LEAD_MONTHS)),
  );
  const [marked, setMarked] = useState<Marked>();
  const onMark = isAdmin ? setMarked : undefined;
  const own = tariffsOfYear(year, tariffs);
  const gaps = useMemo(
    () => uncoveredDays({ from: later(today, `${year}-01-01`), to: `${year}-12-31` }, tariffs),
    [today, year, tariffs],
  );

  const collapse = (
    <IconButton
      icon={isOpen ? ChevronUp : ChevronDown}
      label={`${year} ${isOpen ? 'einklappen' : 'ausklappen'}`}
      aria-expanded={isOpen}
      onClick={() => setOpen(!isOpen)}
    />
  );
  return (
    <Panel title={`Preise ${year}`} actions={collapse}>
      {gaps.length > 0 && (
        <Notice tone="warning" title="Tage ohne Preis">
          {gaps.map(formatDayRange).join(', ')}. Gäste sehen dafür „auf Anfrage“.
        </Notice>
      )}
      {isOpen && (
        <>
          <Row>
            <Button
              small
              icon={CalendarDays}
              aria-expanded={showsCalendar}
              onClick={() => setShowsCalendar(!showsCalendar)}
            >
              {showsCalendar ? 'Kalender ausblenden' : 'Kalender anzeigen'}
            </Button>
            {isAdmin && own.length > 0 && <CopyButton {...{ year, tariffs }} />}
          </Row>
          <CheapHolidays {...{ year, tariffs, today, onMark }} />
          {showsCalendar && <PriceCalendar {...{ year, tariffs, onMark }} />}
          {own.length > 0 ? (
            <TariffTable year={year} tariffs={own} onEdit={onEdit} />
          ) : (
            <Empty>In diesem Jahr beginnt kein Preis.</Empty>
          )}
        </>
      )}
      {marked && <MarkedDaysDialog {...{ marked, tariffs }} onClose={() => setMarked(undefined)} />}
    </Panel>
  );
}

import { Plus } from 'lucide-react';
import { useState } from 'react';
import { yearOf } from '#domain/days/day';
import { tariffsOfYear } from '#domain/tariffs/tariff-years';
import { useCreateStandardData } from '#api/settings/standard-data';
import { useTariffs, type PricingConfig } from '#api/tariffs/tariffs';
import { alerts } from '#ui/alerts';
import { Button, QueryFrame, Row, Tabs, useAction, useCurrentDay, useSession } from '#kit';
import { HolidaysPanel } from '../../holidays/holidays-panel';
import { PriceRulesForm } from '../config/price-rules-form';
import { STANDARD_PRICES_FAILED } from './missing-years';
import { TariffDialog } from './tariff-dialog';
import { YearPanel } from './year-panel';

interface YearsProps {
  tariffs: readonly PricingConfig[];
  onEdit: (tariff: PricingConfig) => void;
}

/** The years to come. The finished ones follow on request, the latest first. */
function Years({ tariffs, onEdit }: YearsProps) {
  const today = useCurrentDay();
  const [showsFinished, setShowsFinished] = useState(false);
  const thisYear = yearOf(today);
  const own = tariffs.map(({ validFrom }) => yearOf(validFrom));
  const years = [...new Set([thisYear, thisYear + 1, thisYear + 2, ...own])].sort((a, b) => a - b);
  // A tariff belongs to the year in which it begins, so that year is not finished while it runs.
  const isFinished = (year: number) =>
    year < thisYear && tariffsOfYear(year, tariffs).every(({ validTo }) => validTo < today);
  const finished = years.filter(isFinished).reverse();
  const panel = (year: number) => <YearPanel key={year} {...{ year, tariffs, today, onEdit }} />;
  return (
    <>
      {years.filter((year) => !isFinished(year)).map(panel)}
      {finished.length > 0 && (
        <Row>
          <Button aria-expanded={showsFinished} onClick={() => setShowsFinished(!showsFinished)}>
            Vergangene Jahre {showsFinished ? 'ausblenden' : 'anzeigen'}
          </Button>
        </Row>
      )}
      {showsFinished && finished.map(panel)}
    </>
  );
}

function StandardPricesButton() {
  const create = useCreateStandardData();
  const { run, pending } = useAction();
  async function fill() {
    const { tariffs } = await create.mutateAsync({});
    if (tariffs > 0) alerts.success('Die fehlenden Jahre wurden angelegt.');
    else alerts.info('Für dieses und die nächsten zwei Jahre gibt es schon Preise.');
  }
  return (
    <Button pending={pending} onClick={() => run(fill, { errorPrefix: STANDARD_PRICES_FAILED })}>
      Standard-Preise anlegen
    </Button>
  );
}

function Tariffs() {
  const { isAdmin } = useSession();
  const query = useTariffs();
  const [editing, setEditing] = useState<{ tariff?: PricingConfig }>();
  return (
    <>
      {isAdmin && (
        <Row>
          <Button variant="primary" icon={Plus} onClick={() => setEditing({})}>
            Neuer Preis
          </Button>
          <StandardPricesButton />
        </Row>
      )}
      <QueryFrame query={query} errorPrefix="Fehler beim Laden der Preise">
        {(tariffs) => <Years tariffs={tariffs} onEdit={(tariff) => setEditing({ tariff })} />}
      </QueryFrame>
      {editing && <TariffDialog tariff={editing.tariff} onClose={() => setEditing(undefined)} />}
    </>
  );
}

export function PricesTab() {
  return (
    <Tabs
      label="Gruppen der Preise"
      param="group"
      tabs={[
        { id: 'tariffs', label: 'Saisons', content: <Tariffs /> },
        { id: 'rules', label: 'Rabatte', content: <PriceRulesForm /> },
        { id: 'holidays', label: 'Ferien', content: <HolidaysPanel /> },
      ]}
    />
  );
}

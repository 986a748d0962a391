import { Plus } from 'lucide-react';
import { useState } from 'react';
import { yearOf } from '#domain/days/day';
import { useCreateStandardData } from '#api/settings/standard-data';
import { useTariffs, type PricingConfig } from '#api/tariffs/tariffs';
import { alerts } from '#ui/alerts';
import { Button, Muted, QueryFrame, Row, useAction, useCurrentDay, useSession } from '#kit';
import { STANDARD_PRICES_FAILED } from './missing-years';
import { TariffDialog } from './tariff-dialog';
import { YearPanel } from './year-panel';

/** The years to come first, then the past ones, the latest first. */
function yearsToShow(tariffs: readonly PricingConfig[], thisYear: number): number[] {
  const own = tariffs.map(({ validFrom }) => yearOf(validFrom));
  const years = [...new Set([thisYear, thisYear + 1, thisYear + 2, ...own])].sort((a, b) => a - b);
  return [
    ...years.filter((year) => year >= thisYear),
    ...years.filter((year) => year < thisYear).reverse(),
  ];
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

export function PricesTab() {
  const { isAdmin } = useSession();
  const query = useTariffs();
  const today = useCurrentDay();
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
      <Muted>Überschneiden sich zwei Preise, gilt der mit der höheren Priorität.</Muted>
      <QueryFrame query={query} errorPrefix="Fehler beim Laden der Preise">
        {(tariffs) =>
          yearsToShow(tariffs, yearOf(today)).map((year) => (
            <YearPanel
              key={year}
              {...{ year, tariffs, today }}
              onEdit={(tariff) => setEditing({ tariff })}
            />
          ))
        }
      </QueryFrame>
      {editing && <TariffDialog tariff={editing.tariff} onClose={() => setEditing(undefined)} />}
    </>
  );
}

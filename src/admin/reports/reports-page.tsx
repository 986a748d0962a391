import { useState } from 'react';
import { yearOf } from '#domain/days/day';
import { LIMITS } from '#domain/limits';
import { currentDay, FilterSelect, Page, Tabs, useSession } from '#kit';
import { ReceiptsPanel } from './receipts-panel';
import { ResortTaxTab } from './resort-tax-tab';
import { TaxAdviserPanel } from './tax-adviser-panel';
import { YearTab } from './year-tab';

const YEARS_BACK = 10;

export function ReportsPage() {
  const { isAdmin } = useSession();
  const today = currentDay();
  const [year, setYear] = useState(yearOf(today));
  const years = Array.from({ length: YEARS_BACK + LIMITS.arrivalYearsAhead + 1 }, (_, n) => {
    const value = yearOf(today) + LIMITS.arrivalYearsAhead - n;
    return { value, label: String(value) };
  });

  const taxes = (
    <>
      <ReceiptsPanel today={today} year={year} />
      <TaxAdviserPanel year={year} />
    </>
  );
  return (
    <Page
      title="Auswertung"
      actions={
        <FilterSelect name="year" label="Jahr" options={years} value={year} onChange={setYear} />
      }
    >
      <Tabs
        label="Auswertung"
        tabs={[
          { id: 'year', label: 'Das Jahr', content: <YearTab year={year} /> },
          {
            id: 'resort-tax',
            label: 'Gästebeitrag',
            content: <ResortTaxTab key={year} year={year} />,
          },
          ...(isAdmin ? [{ id: 'taxes', label: 'Steuern', content: taxes }] : []),
        ]}
      />
    </Page>
  );
}

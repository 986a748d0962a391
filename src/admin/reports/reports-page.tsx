import { yearOf } from '#domain/days/day';
import { LIMITS } from '#domain/limits';
import { currentDay, FilterSelect, Page, Tabs, useAddressParam, useSession } from '#kit';
import { ExpensesTab } from '../expenses/expenses-tab';
import { ReceiptsPanel } from './receipts-panel';
import { ResortTaxTab } from './resort-tax-tab';
import { ResultTab } from './result-tab';
import { TaxAdviserPanel } from './tax-adviser-panel';
import { YearTab } from './year-tab';

const YEARS_BACK = 10;

export function ReportsPage() {
  const { isAdmin } = useSession();
  const today = currentDay();
  const [[chosen], choose] = useAddressParam('year');
  const setYear = (year: number) => choose(year === yearOf(today) ? [] : [String(year)]);
  const years = Array.from({ length: YEARS_BACK + LIMITS.arrivalYearsAhead + 1 }, (_, n) => {
    const value = yearOf(today) + LIMITS.arrivalYearsAhead - n;
    return { value, label: String(value) };
  });
  const year = years.find(({ label }) => label === chosen)?.value ?? yearOf(today);

  const taxes = (
    <>
      <ReceiptsPanel today={today} year={year} />
      <TaxAdviserPanel year={year} />
    </>
  );
  const adminTabs = [
    {
      id: 'expenses',
      label: 'Ausgaben',
      content: <ExpensesTab {...{ year, today }} onYear={setYear} />,
    },
    { id: 'result', label: 'Ergebnis', content: <ResultTab {...{ year, today }} /> },
    { id: 'taxes', label: 'Steuern', content: taxes },
  ];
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
          ...(isAdmin ? adminTabs : []),
        ]}
      />
    </Page>
  );
}

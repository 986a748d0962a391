import { isFirm, isFromPortal } from '#domain/bookings/booking-values';
import { yearOf, type Day } from '#domain/days/day';
import { formatCents } from '#domain/money/cents';
import { resultLabel, yearResult } from '#domain/reports/year-result';
import { useExpenses } from '#api/expenses/expenses';
import { useReceiptsOutlook, useYearStays } from '#api/reports/reports';
import {
  Columns,
  Fact,
  Facts,
  joinQueries,
  LinkButton,
  Muted,
  Notice,
  Panel,
  QueryFrame,
} from '#kit';
import { DaysPanel } from './days-panel';
import { MissingStays } from './missing-stays';
import { WithoutCommission } from './revenue-panel';
import { TaxAdviserPanel } from './tax-adviser-panel';

interface YearProps {
  year: number;
  today: Day;
}

function ResultPanel({ year, today }: YearProps) {
  const [receipts, expenses] = [useReceiptsOutlook(today, year), useExpenses(year)];
  const result = receipts.data && expenses.data && yearResult(receipts.data, expenses.data);
  const dueCents = receipts.data?.dueCents ?? 0;
  return (
    <Panel title={year < yearOf(today) ? `Ergebnis ${year}` : `Ergebnis ${year}, bisher`}>
      <QueryFrame
        query={joinQueries(result, [receipts, expenses])}
        errorPrefix="Fehler beim Laden des Ergebnisses"
      >
        {(figures) => (
          <>
            <Facts lines>
              <Fact label="Einnahmen" strong>
                {formatCents(figures.receiptsCents)}
              </Fact>
              <Fact label="Ausgaben" strong>
                {formatCents(figures.costsCents)}
              </Fact>
              {figures.costs.map(({ label, cents }) => (
                <Fact key={label} label={label}>
                  {formatCents(cents)}
                </Fact>
              ))}
              <Fact label={resultLabel(figures)} strong>
                {formatCents(figures.resultCents)}
              </Fact>
            </Facts>
            <Muted>
              Es zählt der Tag der Zahlung, mit Umsatzsteuer und ohne Gästebeitrag.
              {figures.vatCents !== 0 &&
                ` Die Ausgaben enthalten ${formatCents(figures.vatCents)} Umsatzsteuer.`}
              {dueCents > 0 && ` Bis Jahresende sind noch ${formatCents(dueCents)} fällig.`}
            </Muted>
          </>
        )}
      </QueryFrame>
    </Panel>
  );
}

/** What the figures lack, and where the hosts can add it. */
function Gaps({ year, today }: YearProps) {
  const { bookings = [], missing = [] } = useYearStays(year).data ?? {};
  const paidOut = bookings.filter(({ payoutPaidDate: day }) => day && yearOf(day) === year);
  const unpaid = bookings
    .filter((booking) => isFirm(booking) && booking.nextDueOn)
    .filter(({ checkOutDate }) => yearOf(checkOutDate) === year && checkOutDate < today).length;
  const toBookings = (
    <LinkButton small to="/admin/bookings">
      Zu den Buchungen
    </LinkButton>
  );
  return (
    <>
      {unpaid > 0 && (
        <Notice tone="warning" action={toBookings}>
          Bei {unpaid === 1 ? '1 vergangenen Aufenthalt' : `${unpaid} vergangenen Aufenthalten`} ist
          noch Geld offen. Es zählt erst, wenn Sie die Zahlung eintragen.
        </Notice>
      )}
      <MissingStays
        count={missing.filter(({ checkOutDate }) => checkOutDate > `${year}-01-01`).length}
        from="in den Einnahmen"
      />
      <WithoutCommission
        bookings={paidOut.filter((booking) => isFromPortal(booking) && booking.commission == null)}
      />
    </>
  );
}

export function ResultTab({ year, today }: YearProps) {
  return (
    <>
      <Gaps {...{ year, today }} />
      <Columns wide>
        <ResultPanel {...{ year, today }} />
        <DaysPanel {...{ year, today }} />
      </Columns>
      <TaxAdviserPanel year={year} />
    </>
  );
}

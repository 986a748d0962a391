import { yearOf, type Day } from '#domain/days/day';
import { formatCents } from '#domain/money/cents';
import { limitWarning, YEAR_LIMIT } from '#domain/reports/small-business';
import { useReceiptsOutlook, useYearStays } from '#api/reports/reports';
import { Fact, Facts, Muted, Notice, Panel, QueryFrame } from '#kit';
import { MissingStays } from './missing-stays';
import styles from './receipts-panel.module.css';
import { useIsSmallBusiness } from './use-small-business';

export function ReceiptsPanel({ today, year }: { today: Day; year: number }) {
  const isOver = year < yearOf(today);
  const query = useReceiptsOutlook(today, year);
  const missing = useYearStays(year).data?.missing.filter(
    ({ checkOutDate }) => checkOutDate > `${year}-01-01`,
  );
  const isLimited = useIsSmallBusiness(year === yearOf(today) ? today : `${year}-01-01`) ?? true;
  // Of a year that is over, only a limit that was passed is news.
  const matters =
    query.data &&
    (!isOver || Math.max(query.data.receivedCents, query.data.lastYearCents) > YEAR_LIMIT);
  const warning = isLimited && matters && limitWarning(query.data);

  return (
    <Panel title={`Einnahmen ${year}`}>
      {warning && <Notice tone="warning">{warning}</Notice>}
      <MissingStays count={missing?.length ?? 0} />
      <QueryFrame query={query} errorPrefix="Fehler beim Laden der Einnahmen">
        {({ receivedCents, commissionCents, dueCents, expectedCents, lastYearCents }) => (
          <>
            <meter
              className={styles.meter}
              aria-label="Erwartete Einnahmen, gemessen an der Kleinunternehmergrenze"
              value={expectedCents}
              max={YEAR_LIMIT}
            />
            <Facts lines>
              <Fact label={isOver ? 'Eingegangen' : 'Bisher eingegangen'}>
                {formatCents(receivedCents - commissionCents)}
              </Fact>
              {commissionCents > 0 && (
                <Fact label="Von Portalen als Provision einbehalten">
                  {formatCents(commissionCents)}
                </Fact>
              )}
              {!isOver && <Fact label="Bis Jahresende noch fällig">{formatCents(dueCents)}</Fact>}
              <Fact label="Zusammen" strong>
                {formatCents(expectedCents)}
              </Fact>
              <Fact label="Kleinunternehmergrenze">{formatCents(YEAR_LIMIT)}</Fact>
              <Fact label={`Einnahmen ${year - 1}`}>{formatCents(lastYearCents)}</Fact>
            </Facts>
          </>
        )}
      </QueryFrame>
      <Muted>
        Es zählt der Tag des Zahlungseingangs, ohne Gästebeitrag. Bei Portalen zählt der volle
        Preis; die Provision ist eine Ausgabe. Andere Umsätze Ihres Unternehmens kommen für die
        Grenze noch hinzu.
      </Muted>
    </Panel>
  );
}

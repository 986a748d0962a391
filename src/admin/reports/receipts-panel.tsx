import { yearOf, type Day } from '#domain/days/day';
import { formatCents } from '#domain/money/cents';
import { limitWarning, YEAR_LIMIT } from '#domain/reports/small-business';
import { useReceiptsOutlook, useYearStays } from '#api/reports/reports';
import { Fact, Facts, Muted, Notice, Panel, QueryFrame } from '#kit';
import { MissingStays } from './missing-stays';
import styles from './receipts-panel.module.css';
import { useIsSmallBusiness } from './use-small-business';

export function ReceiptsPanel({ today }: { today: Day }) {
  const year = yearOf(today);
  const query = useReceiptsOutlook(today);
  const missing = useYearStays(year).data?.missing.filter(
    ({ checkOutDate }) => checkOutDate > `${year}-01-01`,
  );
  const isLimited = useIsSmallBusiness(today) ?? true;
  const warning = isLimited && query.data && limitWarning(query.data);

  return (
    <Panel title={`Einnahmen ${year}`}>
      {warning && <Notice tone="warning">{warning}</Notice>}
      <MissingStays count={missing?.length ?? 0} />
      <QueryFrame query={query} errorPrefix="Fehler beim Laden der Einnahmen">
        {({ receivedCents, dueCents, expectedCents, lastYearCents }) => (
          <>
            <meter
              className={styles.meter}
              aria-label="Erwartete Einnahmen, gemessen an der Kleinunternehmergrenze"
              value={expectedCents}
              max={YEAR_LIMIT}
            />
            <Facts lines>
              <Fact label="Bisher eingegangen">{formatCents(receivedCents)}</Fact>
              <Fact label="Bis Jahresende noch fällig">{formatCents(dueCents)}</Fact>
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
        Es zählt der Tag des Zahlungseingangs, ohne Gästebeitrag. Andere Umsätze Ihres Unternehmens
        kommen für die Grenze noch hinzu.
      </Muted>
    </Panel>
  );
}

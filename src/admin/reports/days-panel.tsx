import { Fragment } from 'react';
import type { Day } from '#domain/days/day';
import { keysOf } from '#domain/keys-of';
import { daysOfUse, USE_LABELS, type DaysOfUse } from '#domain/reports/days-of-use';
import { useBlackouts } from '#api/bookings/blackouts';
import { useYearStays } from '#api/reports/reports';
import { Fact, Facts, joinQueries, Muted, Panel, QueryFrame } from '#kit';

const formatDays = (days: number) => `${days}\u00a0${days === 1 ? 'Tag' : 'Tage'}`;

function Days({ ahead, letShare, ...uses }: DaysOfUse) {
  return (
    <>
      <Facts lines>
        {keysOf(USE_LABELS).map((use) => (
          <Fragment key={use}>
            <Fact label={USE_LABELS[use]} strong>
              {formatDays(uses[use].days)}
            </Fact>
            {uses[use].parts.map(({ label, days }) => (
              <Fact key={label} label={label}>
                {formatDays(days)}
              </Fact>
            ))}
          </Fragment>
        ))}
        {ahead.days > 0 && (
          <Fact label="Noch nicht vergangen" strong>
            {formatDays(ahead.days)}
          </Fact>
        )}
        {ahead.booked > 0 && <Fact label="Schon gebucht">{formatDays(ahead.booked)}</Fact>}
      </Facts>
      <Muted>
        Ein Tag zählt für die Nacht, die an ihm beginnt. Eigene Aufenthalte tragen Sie als Sperrtage
        mit dem Grund „Private Nutzung“ ein.
        {letShare !== undefined &&
          letShare < 1 &&
          ` Von den genutzten Tagen waren ${(letShare * 100).toLocaleString('de-DE', { maximumFractionDigits: 1 })}\u00a0% vermietet. Ob die Ausgaben deshalb nur zum Teil zählen, klärt Ihre Steuerberatung.`}
      </Muted>
    </>
  );
}

export function DaysPanel({ year, today }: { year: number; today: Day }) {
  const [stays, blackouts] = [useYearStays(year), useBlackouts()];
  const occupants = stays.data && blackouts.data && { ...stays.data, blackouts: blackouts.data };
  return (
    <Panel title={`Die Tage ${year}`}>
      <QueryFrame
        query={joinQueries(occupants, [stays, blackouts])}
        errorPrefix="Fehler beim Laden der Belegung"
      >
        {(loaded) => <Days {...daysOfUse(loaded, year, today)} />}
      </QueryFrame>
    </Panel>
  );
}

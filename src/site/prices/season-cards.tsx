import { useState } from 'react';
import { Link } from 'react-router-dom';
import { makeDay, yearOf, type Day } from '#domain/days/day';
import { formatNights } from '#domain/days/format-day';
import { arrivalDaysText } from '#domain/pricing/arrival-days';
import { DEFAULT_SHORT_STAY_NIGHTS } from '#domain/pricing/tariff';
import type { PublicSettings } from '#domain/settings/public-settings';
import { countText, priceText } from '#domain/texts/wording';
import { Fact, FactList } from '#ui/fact-list';
import { Notice } from '#ui/notice';
import { Pending } from '../live/live';
import { useFacts, type Facts } from '../live/use-facts';
import { DateBar } from '../stay/date-bar';
import { monthLink } from '../stay/trip';
import styles from './season-cards.module.css';
import { periodText, seasonsAhead, type Season } from './seasons';

function SeasonCard({ season, stay }: { season: Season; stay: PublicSettings['stay'] }) {
  const { name, tariff, periods } = season;
  const shortNights = tariff.shortStayNights ?? DEFAULT_SHORT_STAY_NIGHTS;
  const shortRate = tariff.shortStayRatePerNight || tariff.baseRatePerNight;
  const surcharge = shortRate - tariff.baseRatePerNight;
  const arrivalDays = arrivalDaysText(tariff);
  return (
    <article className={styles.card} data-offer={tariff.isSpecialOffer ?? false}>
      <h3>{name}</h3>
      <p className={styles.price}>{priceText(tariff.baseRatePerNight)}</p>
      <p className={styles.unit}>
        pro Nacht für bis zu {countText(stay.includedGuests, 'Person', 'Personen')}
      </p>
      <ul>
        {periods.map((period) => (
          <li key={period.from}>
            <Link to={monthLink(period.from)}>{periodText(period)}</Link>
          </li>
        ))}
      </ul>
      <FactList>
        {(tariff.minimumStay ?? 0) > 1 && (
          <Fact name="Mindestaufenthalt">{formatNights(tariff.minimumStay ?? 0)}</Fact>
        )}
        {arrivalDays && <Fact name="Anreise">{arrivalDays}</Fact>}
        {surcharge !== 0 && (
          <Fact
            name={`Bis ${formatNights(shortNights)}, je Nacht`}
            note={surcharge > 0 && `mit ${priceText(surcharge)} Kurzaufenthaltszuschlag`}
          >
            {priceText(shortRate)}
          </Fact>
        )}
        {!!tariff.cleaningFee && (
          <Fact name="Endreinigung" note={`einmalig, nur bis ${formatNights(shortNights)}`}>
            {priceText(tariff.cleaningFee)}
          </Fact>
        )}
      </FactList>
    </article>
  );
}

function Seasons({ facts: { tariffs, today, settings } }: { facts: Facts }) {
  const [laterStart, setLaterStart] = useState<Day>();
  const start = laterStart ?? today;
  const laterYears = [1, 2]
    .map((ahead) => makeDay(yearOf(today) + ahead, 1, 1))
    .filter((day) => seasonsAhead(tariffs, day).length > 0);
  const seasons = seasonsAhead(tariffs, start);
  return (
    <>
      <div className={styles.years} role="group" aria-label="Zeitraum">
        {[...new Set([today, ...laterYears])].map((day) => (
          <button
            key={day}
            type="button"
            aria-pressed={day === start}
            onClick={() => setLaterStart(day === today ? undefined : day)}
          >
            {day === today ? 'Nächste 12 Monate' : yearOf(day)}
          </button>
        ))}
      </div>
      <div className={styles.cards}>
        {seasons.map((season) => (
          <SeasonCard key={season.periods[0]?.from} season={season} stay={settings.stay} />
        ))}
        {seasons.length === 0 && (
          <Notice tone="info">Für diese Zeit nennen wir Ihnen den Preis gern auf Anfrage.</Notice>
        )}
      </div>
    </>
  );
}

export function SeasonCards() {
  const { facts, error } = useFacts();
  if (error) return null;
  return (
    <div className={styles.seasons}>
      <h2 className="visually-hidden">Preise nach Saison</h2>
      {facts ? (
        <Seasons facts={facts} />
      ) : (
        <>
          <div className={styles.years} />
          <div className={styles.cards}>
            {[1, 2, 3].map((place) => (
              <div key={place} className={styles.card}>
                <Pending />
              </div>
            ))}
          </div>
        </>
      )}
      <div className={styles.ask}>
        <h2>Ihr Gesamtpreis</h2>
        <DateBar />
      </div>
    </div>
  );
}

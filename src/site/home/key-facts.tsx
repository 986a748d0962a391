import { addYears, nightsOf } from '#domain/days/day';
import { formatNights } from '#domain/days/format-day';
import { tariffOn } from '#domain/pricing/tariff';
import { countText, priceText } from '#domain/texts/wording';
import { Live } from '../live/live';
import type { Facts } from '../live/use-facts';
import styles from './key-facts.module.css';

function lowestPrice({ tariffs, today }: Facts): string | undefined {
  const year = nightsOf({ checkIn: today, checkOut: addYears(today, 1) });
  const rates = year.flatMap((day) => tariffOn(day, tariffs)?.baseRatePerNight ?? []);
  return rates.length > 0 ? `ab ${priceText(Math.min(...rates))}` : undefined;
}

export function KeyFacts() {
  return (
    <dl className={styles.facts}>
      <div>
        <dt>pro Nacht, zzgl. Gästebeitrag</dt>
        <dd>
          <Live>{lowestPrice}</Live>
        </dd>
      </div>
      <div>
        <dt>Mindestaufenthalt</dt>
        <dd>
          <Live>{({ tariff }) => tariff?.minimumStay && formatNights(tariff.minimumStay)}</Live>
        </dd>
      </div>
      <div>
        <dt>finden bei uns Platz</dt>
        <dd>
          <Live>
            {({ tariff }) => tariff?.maxGuests && countText(tariff.maxGuests, 'Person', 'Personen')}
          </Live>
        </dd>
      </div>
      <div>
        <dt>und ganzjährig buchbar</dt>
        <dd>Haustierfrei</dd>
      </div>
    </dl>
  );
}

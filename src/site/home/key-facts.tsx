import { HOME } from '#domain/blocks/pages/home';
import { addYears, nightsOf } from '#domain/days/day';
import { formatNights } from '#domain/days/format-day';
import { tariffOn } from '#domain/pricing/tariff';
import { countText, priceText } from '#domain/texts/wording';
import { BlockText } from '../blocks/block-text';
import { useBlock } from '../blocks/use-block';
import { Live } from '../live/live';
import type { Facts } from '../live/use-facts';
import styles from './key-facts.module.css';

function lowestPrice({ tariffs, today }: Facts): string | undefined {
  const year = nightsOf({ checkIn: today, checkOut: addYears(today, 1) });
  const rates = year.flatMap((day) => tariffOn(day, tariffs)?.baseRatePerNight ?? []);
  return rates.length > 0 ? `ab ${priceText(Math.min(...rates))}` : undefined;
}

export function KeyFacts() {
  const highlight = useBlock(HOME.highlight);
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
      {!highlight.isGone && (
        <div>
          <dt>
            <BlockText block={HOME.highlight} />
          </dt>
          <dd>{highlight.title}</dd>
        </div>
      )}
    </dl>
  );
}

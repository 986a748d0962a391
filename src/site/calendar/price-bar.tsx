import { isFree } from '#domain/availability/free-stays';
import { countNights, type Stay } from '#domain/days/day';
import { formatNights } from '#domain/days/format-day';
import { formatCents } from '#domain/money/cents';
import { quoteStay } from '#domain/pricing/quote';
import { countText } from '#domain/texts/wording';
import { LinkButton } from '#ui/button';
import { useFacts } from '../live/use-facts';
import { partyOf, type PartyChoice } from '../stay/trip';
import { useTaken } from '../stay/use-taken';
import styles from './price-bar.module.css';

/** The total follows along while the visitor picks, since the panel's own may be off the screen. */
export function PriceBar({ stay, party }: { stay: Stay; party: PartyChoice }) {
  const { facts } = useFacts();
  const { taken } = useTaken();
  const request = { ...stay, ...partyOf(party), taken };
  const quote = facts && quoteStay(request, facts.tariffs, facts.settings);
  const total = quote ? formatCents(quote.grandTotalCents) : facts && 'Preis auf Anfrage';
  const isTaken = taken && !isFree(stay, taken);
  return (
    <div className={styles.bar} role="group" aria-label="Preisleiste">
      <p>
        {formatNights(countNights(stay))} für {countText(request.guests, 'Person', 'Personen')}{' '}
        <strong>{isTaken ? 'Leider belegt' : total}</strong>
      </p>
      <LinkButton to={{ search: location.search, hash: 'ihr-preis' }} replace>
        {isTaken ? 'Freie Termine' : 'Weiter'}
      </LinkButton>
    </div>
  );
}

import type { Stay } from '#domain/days/day';
import { formatCents } from '#domain/money/cents';
import { automaticDiscountLabel } from '#domain/pricing/automatic-discount';
import { lineTotal } from '#domain/pricing/price-lines';
import { quoteStay } from '#domain/pricing/quote';
import { stayWarnings } from '#domain/pricing/stay-rules';
import { cancellationOutlook, paymentOutlook } from '#domain/texts/payment-wording';
import { countText } from '#domain/texts/wording';
import { Fact, FactList } from '#ui/fact-list';
import { Notice } from '#ui/notice';
import { FactsFailure, Pending } from '../live/live';
import { useFacts } from '../live/use-facts';
import styles from './stay-price.module.css';
import { partyOf, type PartyChoice } from './trip';
import { useTaken } from './use-taken';

/** Everything that a stay costs, line by line, with its payment and cancellation dates. */
export function StayPrice({ stay, party }: { stay: Stay; party: PartyChoice }) {
  const { facts, error } = useFacts();
  const { taken } = useTaken();
  if (!facts) {
    return (
      <>
        <FactsFailure />
        {!error && <Pending />}
      </>
    );
  }

  const { tariffs, settings, today } = facts;
  const request = { ...stay, ...partyOf(party), taken };
  const quote = quoteStay(request, tariffs, settings);
  const warnings = stayWarnings(request, tariffs, settings);
  return (
    <div className={styles.price}>
      {warnings.length > 0 && (
        <Notice tone="warning">{warnings.join(' ')} Anfragen können Sie trotzdem.</Notice>
      )}
      {quote?.fillsGap && (
        <Notice tone="success">
          Sie füllen eine Lücke: kein Mindestaufenthalt, kein Zuschlag.
        </Notice>
      )}
      {quote ? (
        <>
          <FactList>
            {quote.lines.map((line) => (
              <Fact
                key={line.label + line.unitCents}
                name={line.label}
                note={`${line.quantity} × ${formatCents(line.unitCents)}`}
              >
                {formatCents(lineTotal(line))}
              </Fact>
            ))}
            {quote.automaticDiscount && (
              <Fact name={automaticDiscountLabel(quote.automaticDiscount)}>
                {formatCents(-quote.discountCents)}
              </Fact>
            )}
            {(quote.lines.length > 1 || quote.automaticDiscount) && (
              <Fact name="Unterkunft zusammen">{formatCents(quote.accommodationCents)}</Fact>
            )}
            <Fact name="Gästebeitrag" note="zahlen Sie bei der Anreise">
              {formatCents(quote.resortTaxCents)}
            </Fact>
          </FactList>
          <p className={styles.total} role="status">
            <span>
              Gesamtpreis <small>für {countText(request.guests, 'Person', 'Personen')}</small>
            </span>{' '}
            <strong>{formatCents(quote.grandTotalCents)}</strong>
          </p>
          {party.childAges.includes(null) && (
            <Notice tone="info">
              Ohne Altersangabe rechnen wir ein Kind wie einen Erwachsenen.
            </Notice>
          )}
          <ul className={styles.terms}>
            <li>
              {paymentOutlook(quote.accommodationCents, stay.checkIn, today, settings.payment)}
            </li>
            <li>{cancellationOutlook(settings.cancellation.scale, stay.checkIn, today)}</li>
          </ul>
        </>
      ) : (
        <Notice tone="info">
          Preis auf Anfrage: Für diese Zeit stehen unsere Preise noch nicht fest.
        </Notice>
      )}
    </div>
  );
}

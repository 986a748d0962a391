import type { Stay } from '#domain/days/day';
import { formatDay } from '#domain/days/format-day';
import { formatCents } from '#domain/money/cents';
import { cancellationPercent, lastFreeCancellationDay } from '#domain/payments/cancellation';
import { paymentPlan } from '#domain/payments/payment-plan';
import { lineTotal } from '#domain/pricing/price-lines';
import { quoteStay, stayWarnings, type Quote } from '#domain/pricing/quote';
import { countText, percentText } from '#domain/texts/wording';
import { Fact, FactList } from '#ui/fact-list';
import { Notice } from '#ui/notice';
import { FactsFailure, Pending } from '../live/live';
import { useFacts, type Facts } from '../live/use-facts';
import styles from './stay-price.module.css';
import { partyOf, type PartyChoice } from './trip';

function Terms({
  stay,
  quote,
  facts: { settings, today },
}: {
  stay: Stay;
  quote: Quote;
  facts: Facts;
}) {
  const { payment, cancellation } = settings;
  const plan = paymentPlan(quote.accommodationCents, stay.checkIn, today, payment);
  const freeUntil = lastFreeCancellationDay(cancellation.scale, stay.checkIn);
  const fee = percentText(cancellationPercent(cancellation.scale, stay.checkIn, today));
  return (
    <ul className={styles.terms}>
      <li>
        {plan.allAtOnce
          ? 'Die Anreise ist bald: Der Unterkunftspreis wird mit der Bestätigung fällig.'
          : `Anzahlung ${formatCents(quote.depositCents)} nach der Bestätigung, der Rest bis ${formatDay(plan.balanceDueOn)}.`}
      </li>
      <li>
        {freeUntil && freeUntil >= today
          ? `Kostenlos stornierbar bis ${formatDay(freeUntil)}.`
          : `Eine Stornierung kostet ab der Buchung mindestens ${fee} des Unterkunftspreises.`}
      </li>
    </ul>
  );
}

/** Everything that a stay costs, line by line, with its payment and cancellation dates. */
export function StayPrice({ stay, party }: { stay: Stay; party: PartyChoice }) {
  const { facts, error } = useFacts();
  if (!facts) {
    return (
      <>
        <FactsFailure />
        {!error && <Pending />}
      </>
    );
  }

  const request = { ...stay, ...partyOf(party) };
  const quote = quoteStay(request, facts.tariffs, facts.settings);
  const warnings = stayWarnings(request, facts.tariffs);
  return (
    <div className={styles.price}>
      {warnings.length > 0 && (
        <Notice tone="warning">{warnings.join(' ')} Anfragen können Sie trotzdem.</Notice>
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
            {quote.lines.length > 1 && (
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
          <Terms stay={stay} quote={quote} facts={facts} />
        </>
      ) : (
        <Notice tone="info">
          Preis auf Anfrage: Für diese Zeit stehen unsere Preise noch nicht fest.
        </Notice>
      )}
    </div>
  );
}

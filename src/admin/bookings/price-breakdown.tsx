import type { Account } from '#domain/bookings/account';
import { formatCents, type Cents } from '#domain/money/cents';
import { linesTotal, lineTotal, type PriceLine } from '#domain/pricing/price-lines';
import { Fact, Facts, Muted } from '#kit';

interface PriceBreakdownProps {
  lines: readonly PriceLine[];
  discountReason?: string | null;
  account: Account;
}

function LineLabel({ line }: { line: PriceLine }) {
  return (
    <>
      {line.label}{' '}
      {line.quantity > 1 && (
        <Muted>
          {line.quantity}&nbsp;×&nbsp;{formatCents(line.unitCents)}
        </Muted>
      )}
    </>
  );
}

/** How a price comes about. The form and the booking's page show it alike. */
export function PriceBreakdown({ lines, discountReason, account }: PriceBreakdownProps) {
  const { accommodationCents, servicesCents, totalCents, resortTaxCents } = account;
  const discountCents = linesTotal(lines) - accommodationCents;
  // A booking without a price must not look like one that costs nothing.
  const priced = (cents: Cents) => (lines.length > 0 ? formatCents(cents) : 'Kein Preis');
  return (
    <Facts lines>
      {lines.map((line, index) => (
        <Fact key={index} label={<LineLabel line={line} />}>
          {formatCents(lineTotal(line))}
        </Fact>
      ))}
      {discountCents > 0 && (
        <Fact label={discountReason ? `Rabatt (${discountReason})` : 'Rabatt'}>
          {formatCents(-discountCents)}
        </Fact>
      )}
      <Fact label="Unterkunft" strong>
        {priced(accommodationCents)}
      </Fact>
      <Fact label="Services">{formatCents(servicesCents)}</Fact>
      <Fact label="Gesamtpreis" strong>
        {priced(totalCents)}
      </Fact>
      <Fact label="Gästebeitrag, bei Anreise">{formatCents(resortTaxCents)}</Fact>
      <Fact label="Gesamt mit Gästebeitrag">{priced(totalCents + resortTaxCents)}</Fact>
    </Facts>
  );
}

import type { Account } from '#domain/bookings/account';
import { appliedAutomaticDiscount } from '#domain/bookings/price-booking';
import { formatCents, type Cents } from '#domain/money/cents';
import { automaticDiscountLabel, type AutomaticDiscount } from '#domain/pricing/automatic-discount';
import { linesTotal, lineTotal, type PriceLine } from '#domain/pricing/price-lines';
import { Fact, Facts, Muted } from '#kit';

interface PriceBreakdownProps {
  lines: readonly PriceLine[];
  automaticDiscount?: AutomaticDiscount | null;
  /** The hosts' own. */
  discount?: number | null;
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

function DiscountLabel(props: PriceBreakdownProps) {
  const { automaticDiscount: granted, discountReason } = props;
  const applied = appliedAutomaticDiscount(props);
  if (applied) return automaticDiscountLabel(applied);
  return (
    <>
      {discountReason ? `Rabatt (${discountReason})` : 'Rabatt'}
      {granted && <Muted> statt {automaticDiscountLabel(granted)}</Muted>}
    </>
  );
}

/** How a price comes about. The form and the booking's page show it alike. */
export function PriceBreakdown(props: PriceBreakdownProps) {
  const { lines, account } = props;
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
        <Fact label={<DiscountLabel {...props} />}>{formatCents(-discountCents)}</Fact>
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

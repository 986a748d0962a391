import { isCalledOff } from '#domain/bookings/account';
import { discountProblem } from '#domain/bookings/booking-slips';
import type { PriceList } from '#domain/bookings/price-booking';
import { formatCents } from '#domain/money/cents';
import { NO_TARIFF } from '#domain/pricing/quote';
import type { Booking } from '#api/bookings/bookings';
import { currentDay, Fact, Facts, Muted, Notice, Panel } from '#kit';
import { OpenAmount } from '../payments/open-amount';
import { PriceBreakdown } from '../price-breakdown';
import { previewPrice } from './preview-price';
import { usePricedDraft } from './use-priced-draft';

export function LivePrice({ priceList, before }: { priceList: PriceList; before?: Booking }) {
  const draft = usePricedDraft(before);
  if (!draft) return <Muted>Der Preis erscheint, sobald Check-in und Check-out feststehen.</Muted>;
  const preview = previewPrice(draft, priceList, before, currentDay());
  if (!preview) {
    return (
      <Notice tone="warning" title={draft.price === 'KEEP' ? undefined : NO_TARIFF}>
        Tragen Sie einen vereinbarten Preis ein. Sonst wird die Buchung ohne Preis gespeichert.
      </Notice>
    );
  }
  const slip = discountProblem({ ...draft, priceLines: preview.lines });
  if (slip) return <Notice tone="warning">{slip}</Notice>;
  const { account } = preview;
  return (
    <Panel>
      <PriceBreakdown {...preview} discountReason={draft.discountReason} />
      {!isCalledOff(draft) && (
        <Facts lines>
          {account.paidCents === 0 ? (
            <Fact label="Anzahlung">{formatCents(account.depositCents)}</Fact>
          ) : (
            <OpenAmount {...account} />
          )}
        </Facts>
      )}
    </Panel>
  );
}

import { useWatch } from 'react-hook-form';
import type { PriceList } from '../../../../domain/bookings/price-booking';
import { formatCents, sum, toCents } from '../../../../domain/money/cents';
import { NO_TARIFF } from '../../../../domain/pricing/quote';
import type { Booking } from '../../../api/bookings/bookings';
import { useServices } from '../../../api/catalogue/services';
import { Fact, Facts, Muted, Notice, Panel } from '../../kit';
import { currentDay } from '../current-day';
import { OpenAmount } from '../payments/open-amount';
import { PriceBreakdown } from '../price-breakdown';
import { possibleStay } from '../stay/use-stay-review';
import type { BookingDraft } from './booking-form';
import { previewPrice, type PricedDraft } from './preview-price';
import { PriceChoice } from './price-choice';

function usePricedDraft(before: Booking | undefined) {
  const values = useWatch() as BookingDraft;
  const items = useServices().data?.items ?? [];
  const stay = possibleStay(values.checkInDate, values.checkOutDate);
  if (!stay) return undefined;
  const added = values.services.map(
    ({ serviceItemId, quantity }) =>
      toCents(items.find(({ id }) => id === serviceItemId)?.basePrice) * Math.max(0, quantity ?? 0),
  );
  const draft: PricedDraft = {
    ...values,
    checkInDate: stay.checkIn,
    checkOutDate: stay.checkOut,
    childAges: values.childAges.filter((age) => age !== null),
    discount: Math.max(0, values.discount ?? 0),
    servicesCents: toCents(before?.servicesTotal) + sum(added),
  };
  return {
    draft,
    discountReason: values.discountReason,
    isCancelled: values.status === 'CANCELLED',
  };
}

export function LivePrice({ priceList, before }: { priceList: PriceList; before?: Booking }) {
  const priced = usePricedDraft(before);
  if (!priced) return <Muted>Der Preis erscheint, sobald Check-in und Check-out feststehen.</Muted>;
  const { draft, discountReason, isCancelled } = priced;
  const preview = previewPrice(draft, priceList, before, currentDay());
  return (
    <>
      {before && <PriceChoice draft={draft} priceList={priceList} before={before} />}
      {preview ? (
        <Panel>
          <PriceBreakdown {...preview} discountReason={discountReason} />
          {!isCancelled && (
            <Facts lines>
              {preview.account.paidCents === 0 ? (
                <Fact label="Anzahlung">{formatCents(preview.account.depositCents)}</Fact>
              ) : (
                <OpenAmount {...preview.account} />
              )}
            </Facts>
          )}
        </Panel>
      ) : (
        <Notice tone="warning" title={draft.price === 'KEEP' ? undefined : NO_TARIFF}>
          Tragen Sie einen vereinbarten Preis ein. Sonst wird die Buchung ohne Preis gespeichert.
        </Notice>
      )}
    </>
  );
}

import { isCalledOff } from '#domain/bookings/account';
import { discountProblem } from '#domain/bookings/booking-slips';
import { isFromPortal } from '#domain/bookings/booking-values';
import { COMMISSIONS } from '#domain/bookings/commission';
import type { PriceList } from '#domain/bookings/price-booking';
import { NO_TARIFF } from '#domain/pricing/quote';
import type { Booking } from '#api/bookings/bookings';
import { useSetting } from '#api/settings/setting';
import { currentDay, Facts, Muted, Notice, Panel, useSession } from '#kit';
import { PriceBreakdown } from '../price-breakdown';
import { PaymentPreview } from './payment-preview';
import { previewPrice } from './preview-price';
import { usePricedDraft } from './use-priced-draft';

export function LivePrice({ priceList, before }: { priceList: PriceList; before?: Booking }) {
  const draft = usePricedDraft(before);
  const enabled = useSession().isAdmin && isFromPortal(draft ?? {});
  const rates = useSetting(COMMISSIONS, { enabled }).data?.value;
  if (!draft) return <Muted>Der Preis erscheint, sobald Check-in und Check-out feststehen.</Muted>;
  const preview = previewPrice(draft, priceList, before, currentDay(), rates);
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
      <PriceBreakdown
        {...preview}
        discount={draft.discount}
        discountReason={draft.discountReason}
      />
      {!isCalledOff(draft) && (
        <Facts lines>
          <PaymentPreview account={account} />
        </Facts>
      )}
    </Panel>
  );
}

import { accountOf, isCalledOff } from '#domain/bookings/account';
import { formatCents } from '#domain/money/cents';
import type { Booking } from '#api/bookings/bookings';
import { currentDay, Muted, Panel } from '#kit';
import { InvoicesPanel } from '../../invoices/invoices-panel';
import { PriceBreakdown } from '../../bookings/price-breakdown';
import styles from '../../bookings/sums.module.css';

export function InvoiceTab({ booking }: { booking: Booking }) {
  const account = accountOf(booking, currentDay());
  return (
    <>
      <InvoicesPanel booking={booking} />
      <Panel title="Kostenübersicht">
        <div className={styles.sums}>
          <PriceBreakdown
            lines={booking.priceLines ?? []}
            automaticDiscount={booking.automaticDiscount}
            discount={booking.discount}
            discountReason={booking.discountReason}
            account={account}
          />
          {isCalledOff(booking) && (
            <Muted>
              Der Aufenthalt entfällt. An die Stelle dieser Beträge tritt die Stornogebühr von{' '}
              {formatCents(account.owedCents)}.
            </Muted>
          )}
        </div>
      </Panel>
    </>
  );
}

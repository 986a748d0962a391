import { stayOf } from '../../../domain/bookings/booking-facts';
import { countNights } from '../../../domain/days/day';
import { formatDayWithWeekday, formatNights } from '../../../domain/days/format-day';
import { formatCents } from '../../../domain/money/cents';
import type { GuestPage } from '../../../domain/offers/guest-page';
import { partyText, priceRows } from '../../../domain/offers/guest-wording';
import { clockText } from '../../../domain/texts/wording';
import { Row, Rows } from './rows';

/** Dates, guests and price. */
export function StaySummary({ page }: { page: GuestPage }) {
  const { price } = page;
  return (
    <Rows>
      <Row label="Anreise" detail={`ab ${clockText(page.checkinTime)}`}>
        {formatDayWithWeekday(page.checkInDate)}
      </Row>
      <Row label="Abreise" detail={`bis ${clockText(page.checkoutTime)}`}>
        {formatDayWithWeekday(page.checkOutDate)}
      </Row>
      <Row label="Gäste">{partyText(page)}</Row>
      {price &&
        priceRows(price).map(({ label, detail, cents }) => (
          <Row key={`${label}/${detail}`} label={label} detail={detail}>
            {formatCents(cents)}
          </Row>
        ))}
      {price && (
        <Row
          total
          label="Gesamtpreis"
          detail={`für ${formatNights(countNights(stayOf(page)))}, mit allen Abgaben`}
        >
          {formatCents(price.totalCents)}
        </Row>
      )}
    </Rows>
  );
}

import { countNights } from '#domain/days/day';
import { formatDayWithWeekday } from '#domain/days/day-wording';
import { formatNights } from '#domain/days/format-day';
import { formatCents } from '#domain/money/cents';
import type { GuestPage } from '#domain/offers/guest-page';
import { partyText, priceRows } from '#domain/offers/guest-wording';
import { stayOf } from '#domain/stays/booked-stay';
import { clockText } from '#domain/texts/wording';
import { Fact, FactList } from '#ui/fact-list';

/** Dates, guests and price. */
export function StaySummary({ page }: { page: GuestPage }) {
  const { price } = page;
  return (
    <FactList>
      <Fact name="Anreise" note={`ab ${clockText(page.checkinTime)}`}>
        {formatDayWithWeekday(page.checkInDate)}
      </Fact>
      <Fact name="Abreise" note={`bis ${clockText(page.checkoutTime)}`}>
        {formatDayWithWeekday(page.checkOutDate)}
      </Fact>
      <Fact name="Gäste">{partyText(page)}</Fact>
      {price &&
        priceRows(price).map(({ label, detail, cents }) => (
          <Fact key={`${label}/${detail}`} name={label} note={detail}>
            {formatCents(cents)}
          </Fact>
        ))}
      {price && (
        <Fact
          variant="total"
          name="Gesamtpreis"
          note={`für ${formatNights(countNights(stayOf(page)))}, mit allen Abgaben`}
        >
          {formatCents(price.totalCents)}
        </Fact>
      )}
    </FactList>
  );
}

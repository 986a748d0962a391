import { formatDay } from '#domain/days/format-day';
import type { Booking } from '#api/bookings/bookings';
import { Columns, RadioField } from '#kit';
import { usePriceList } from '../use-price-list';
import { PriceChoice } from './price-choice';
import { usePricedDraft } from './use-priced-draft';

/** What an edit of dates or guests leaves to decide, right below those fields. */
export function MoveChoices({ before }: { before: Booking }) {
  const draft = usePricedDraft(before);
  const { data: priceList } = usePriceList();
  if (!draft) return null;
  const movesDeadlines = draft.checkInDate !== before.checkInDate && before.status !== 'PENDING';
  const oldArrival = before.deadlinesFrom ?? before.checkInDate;
  return (
    <Columns wide>
      {priceList && <PriceChoice {...{ draft, priceList, before }} />}
      {movesDeadlines && (
        <RadioField
          name="keepDeadlines"
          label="Welche Stornofristen gelten?"
          options={[
            { value: true, label: `Die bisherigen, für eine Anreise am ${formatDay(oldArrival)}` },
            {
              value: false,
              label: `Die neuen, für eine Anreise am ${formatDay(draft.checkInDate)}`,
            },
          ]}
        />
      )}
    </Columns>
  );
}

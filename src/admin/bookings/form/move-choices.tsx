import type { Booking } from '#api/bookings/bookings';
import { Columns } from '#kit';
import { usePriceList } from '../use-price-list';
import { DeadlinesChoice } from './deadlines-choice';
import { ExtrasChoice } from './extras-choice';
import { PriceChoice } from './price-choice';
import { usePricedDraft } from './use-priced-draft';

/** What an edit of dates or guests leaves to decide, right below those fields. */
export function MoveChoices({ before }: { before: Booking }) {
  const draft = usePricedDraft(before);
  const { data: priceList } = usePriceList();
  if (!draft) return null;
  const movesDeadlines = draft.checkInDate !== before.checkInDate && before.status !== 'PENDING';
  return (
    <Columns wide>
      {priceList && <PriceChoice {...{ draft, priceList, before }} />}
      {movesDeadlines && <DeadlinesChoice before={before} arrival={draft.checkInDate} />}
      <ExtrasChoice before={before} after={draft} />
    </Columns>
  );
}

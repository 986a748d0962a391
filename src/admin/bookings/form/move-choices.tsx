import type { Booking } from '#api/bookings/bookings';
import { Columns } from '#kit';
import { DeadlinesChoice } from './deadlines-choice';
import { ExtrasChoice } from './extras-choice';
import { PriceChoice } from './price-choice';
import { useDraftPrices } from './use-draft-prices';
import { usePricedDraft } from './use-priced-draft';

/** What an edit of dates or guests leaves to decide, right below those fields. */
export function MoveChoices({ before }: { before: Booking }) {
  const draft = usePricedDraft(before);
  const { data: priceList } = useDraftPrices(before);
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

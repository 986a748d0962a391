import { turnoverDaysOnRequest } from '#domain/availability/turnover';
import { formatDay } from '#domain/days/format-day';
import { stayWarnings } from '#domain/pricing/stay-rules';
import { Notice } from '#kit';
import { usePriceList } from '../use-price-list';
import type { StayReview } from './use-stay-review';

/** What refuses nothing but should be known: a same-day turnover, few nights, many guests. */
export function useStayWarnings({ stay, others = [] }: StayReview, guests: number): string[] {
  const { data } = usePriceList();
  if (!stay || !data) return [];
  return [
    ...turnoverDaysOnRequest(stay, others, data.settings.sameDayTurnover).map(
      (day) => `Am ${formatDay(day)} reisen Gäste ab und an: Reicht die Zeit zum Reinigen?`,
    ),
    ...stayWarnings({ ...stay, guests, childAges: [], taken: others }, data.tariffs, data.settings),
  ];
}

export function StayWarnings({ warnings }: { warnings: readonly string[] }) {
  if (warnings.length === 0) return null;
  return (
    <Notice tone="warning">
      {warnings.map((warning) => (
        <div key={warning}>{warning}</div>
      ))}
    </Notice>
  );
}

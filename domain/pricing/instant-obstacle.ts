import type { Span } from '../availability/day-parts';
import { isFree } from '../availability/free-stays';
import { turnoverDaysOnRequest } from '../availability/turnover';
import { daysBetween, type Day, type Stay } from '../days/day';
import { formatDay } from '../days/format-day';
import { LIMITS } from '../limits';
import type { PublicSettings } from '../settings/public-settings';
import type { Party } from '../stays/party';
import { stayProblem } from '../stays/stay-problem';
import { priceLines } from './price-lines';
import { stayWarnings } from './stay-rules';
import { tariffOn, type Tariff } from './tariff';

interface House {
  tariffs: readonly Tariff[];
  settings: PublicSettings;
  /** What others hold, at least within `spanAround` the stay. */
  taken: readonly Span[];
  today: Day;
}

function leadProblem(checkIn: Day, today: Day, leadDays: number): string | undefined {
  if (checkIn < today) return 'Die Anreise liegt in der Vergangenheit.';
  if (daysBetween(today, checkIn) >= leadDays) return undefined;
  const when = leadDays === 1 ? 'am selben Tag' : `in weniger als ${leadDays} Tagen`;
  return `Eine Anreise ${when} stimmen wir persönlich mit Ihnen ab.`;
}

/** Why a stay needs an enquiry, in a sentence for the guest; undefined where it can be booked at once. */
export function instantObstacle(
  request: Stay & Party,
  { tariffs, settings, taken, today }: House,
): string | undefined {
  const { enabled, leadDays } = settings.instantBooking;
  if (!enabled) return 'Wir bestätigen jede Buchung persönlich.';
  const impossible = stayProblem(request, today);
  if (impossible) return impossible;
  if (!isFree(request, taken)) return 'Der Zeitraum ist leider nicht frei.';
  if (!priceLines(request, request, tariffs, settings.stay)) {
    return 'Den Preis für diesen Zeitraum nennen wir Ihnen auf Anfrage.';
  }
  const maxGuests = tariffOn(request.checkIn, tariffs)?.maxGuests ?? LIMITS.bookingGuests;
  const [turnover] = turnoverDaysOnRequest(request, taken, settings.sameDayTurnover);
  return (
    leadProblem(request.checkIn, today, leadDays) ??
    stayWarnings({ ...request, taken }, tariffs, settings)[0] ??
    (request.guests > maxGuests
      ? `Für mehr als ${maxGuests} Personen bitten wir um eine Anfrage.`
      : turnover &&
        `Am ${formatDay(turnover)} wechseln die Gäste, deshalb prüfen wir erst, ob die Zeit zum Reinigen reicht.`)
  );
}

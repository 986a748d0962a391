import { berlinDay } from '../days/berlin-time';
import type { Day } from '../days/day';
import { namesByNumber, type Clue, type Lead } from './clues';
import type { Credit } from './credit';
import { MOST_STAYS_OF_A_CREDIT } from './credit-input';
import { evenSums, fittingSums } from './guest-shares';
import { payingPortal, staysOfPayout } from './payouts';
import type { StayAccount } from './stay-account';

export interface Match {
  stays: StayAccount[];
  clues: Clue[];
  isPayout: boolean;
  isSure: boolean;
}

const WEIGHTS: Partial<Record<Clue, number>> = { NAME: 3, SURNAME: 2, ARRIVAL: 2, AMOUNT: 2 };
const weightOf = (clues: readonly Clue[]) =>
  clues.reduce((weight, clue) => weight + (WEIGHTS[clue] ?? 0), 0);

function payoutMatch(credit: Credit, stays: readonly StayAccount[]): Match | undefined {
  const source = payingPortal(credit);
  const found = source && staysOfPayout(stays, source, credit);
  const clues: Clue[] = found?.isSure ? ['PORTAL', 'AMOUNT'] : ['PORTAL'];
  return found && { ...found, clues, isPayout: true };
}

/** A name alone may be that of last year's stay, so the booking must have been there to pay for. */
function isProof({ booking }: StayAccount, clues: readonly Clue[], credit: Credit): boolean {
  if (!clues.includes('AMOUNT') || booking.status === 'PENDING') return false;
  if (clues.includes('BOOKING_NUMBER')) return true;
  const isNamed = clues.includes('NAME') || clues.includes('SURNAME');
  // Anyone's invoice can be number 2027-0012.
  if (clues.includes('INVOICE_NUMBER') && isNamed) return true;
  const isOfThisStay = isNamed && (clues.includes('NAME') || clues.includes('ARRIVAL'));
  return (isOfThisStay || namesByNumber(clues)) && credit.date >= berlinDay(booking.createdAt);
}

/** The stays as they are by now, and for each the sums that would fit. */
export interface Books {
  stays: Map<string, StayAccount>;
  sums: Map<string, readonly number[]>;
}

function byWords(
  credit: Credit,
  leads: readonly Lead[],
  books: Books,
  today: Day,
): Match | undefined {
  const ranked = leads
    .flatMap(({ stayId, clues }) => {
      const [stay, sums = []] = [books.stays.get(stayId), books.sums.get(stayId)];
      const fits = sums.includes(credit.cents);
      // A relative's gift has the surname too; without a number, something must be open.
      if (!stay || (sums.length === 0 && !namesByNumber(clues))) return [];
      return { stay, fits, clues: fits ? [...clues, 'AMOUNT' as const] : clues };
    })
    .sort(
      (a, b) =>
        weightOf(b.clues) - weightOf(a.clues) ||
        a.stay.booking.checkInDate.localeCompare(b.stay.booking.checkInDate),
    );
  const [best, next] = ranked;
  if (!best) return undefined;
  const all = ranked.slice(0, MOST_STAYS_OF_A_CREDIT).map(({ stay }) => stay);
  if (next && !best.fits && evenSums(all, credit.cents, today)) {
    return { stays: all, clues: [...best.clues, 'AMOUNT'], isPayout: false, isSure: false };
  }
  const isAlone =
    !next || (!namesByNumber(next.clues) && weightOf(next.clues) < weightOf(best.clues));
  const isSure = isAlone && isProof(best.stay, best.clues, credit);
  return { stays: [best.stay], clues: best.clues, isPayout: false, isSure };
}

/** Without a word to go by: the one stay that awaits this very sum, from a guest or some portal. */
function byAmount(credit: Credit, { stays, sums }: Books): Match | undefined {
  const all = [...stays.values()];
  const fitting = all.filter(({ booking }) => sums.get(booking.id)?.includes(credit.cents));
  const match = { clues: ['AMOUNT' as const], isSure: false };
  if (fitting.length === 1) return { ...match, stays: fitting, isPayout: false };
  const payout = staysOfPayout(all, 'BOOKING_PLATFORM', credit);
  return payout?.isSure ? { ...match, stays: payout.stays, isPayout: true } : undefined;
}

export function bestMatch(credit: Credit, leads: readonly Lead[], books: Books, today: Day) {
  if (payingPortal(credit)) return payoutMatch(credit, [...books.stays.values()]);
  return byWords(credit, leads, books, today) ?? byAmount(credit, books);
}

export function enter({ stays, sums }: Books, stay: StayAccount, today: Day): void {
  stays.set(stay.booking.id, stay);
  sums.set(stay.booking.id, fittingSums(stay, today));
}

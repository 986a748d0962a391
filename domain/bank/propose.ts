import type { Day } from '../days/day';
import { LIMITS } from '../limits';
import { sum, toEuros } from '../money/cents';
import { rowsOf } from '../payments/ledger';
import { pairWithTyped, recordedFinder } from './already-recorded';
import { bestMatch, enter, type Books, type Match } from './best-match';
import { leadFinder, type Clue } from './clues';
import type { NumberedCredit } from './credit';
import { guestShares } from './guest-shares';
import { typedLookalikes, type KnownPayment } from './known-transfers';
import { payoutShares } from './payouts';
import { stayAfter, type Share, type StayAccount } from './stay-account';

/** `RECORDED` and `VOIDED` come from an earlier statement; `TYPED` was entered by hand. */
export type Verdict = 'SURE' | 'LIKELY' | 'UNKNOWN' | 'RECORDED' | 'TYPED' | 'VOIDED';

export interface Proposal {
  credit: NumberedCredit;
  verdict: Verdict;
  /** What recording it would do. Empty unless it is sure or likely. */
  shares: Share[];
  clues: Clue[];
  /** The ledger's rows that are this credit already. */
  rows: KnownPayment[];
}

const sharesOf = ({ stays, isPayout }: Match, credit: NumberedCredit, today: Day) =>
  isPayout ? payoutShares(stays, credit.cents, true) : guestShares(stays, credit, today);

/** Typed payments that the shares look like. */
export const lookalikesOf = (shares: readonly Share[], credit: NumberedCredit): KnownPayment[] =>
  shares.flatMap(({ stay, parts }) =>
    typedLookalikes(stay, {
      date: credit.date,
      cents: sum(parts.map(({ cents }) => cents)),
    }).flatMap(({ rows }) => rows),
  );

/**
 * A proposal for each credit, in their order. A sure one builds on the sure ones of earlier days,
 * as a balance does on its deposit, so these are recorded by day. Any other can be recorded alone.
 */
export function proposeAll(
  credits: readonly NumberedCredit[],
  stays: readonly StayAccount[],
  today: Day,
  skipped: readonly NumberedCredit[] = [],
): Proposal[] {
  const [recordedAs, leadsFor] = [recordedFinder(stays), leadFinder(stays)];
  const fresh = credits.filter((credit) => rowsOf(recordedAs(credit)).length === 0);
  const leads = new Map(fresh.map((credit) => [credit, leadsFor(credit)]));
  const typed = pairWithTyped(leads, stays);
  const accountedFor = new Set([...typed.values()].flat());
  const stored = new Map(stays.map((stay) => [stay.booking.id, stay]));
  const books: Books = { stays: new Map(), sums: new Map() };
  for (const stay of stays) enter(books, stay, today);

  function propose(credit: NumberedCredit): Proposal {
    const bare = { credit, shares: [], clues: [], rows: recordedAs(credit) };
    const [own, byHand] = [leads.get(credit), typed.get(credit)];
    if (!own) return { ...bare, verdict: 'RECORDED' };
    if (byHand) return { ...bare, verdict: 'TYPED', rows: [...bare.rows, ...byHand] };
    if (bare.rows.length > 0) return { ...bare, verdict: 'VOIDED' };
    const match = !skipped.includes(credit) && bestMatch(credit, own, books, today);
    if (!match) return { ...bare, verdict: 'UNKNOWN' };

    const shares = sharesOf(match, credit, today);
    const mayBeTyped = lookalikesOf(shares, credit).some((row) => !accountedFor.has(row));
    if (match.isSure && !mayBeTyped && credit.date <= today) {
      for (const share of shares) enter(books, stayAfter(share, credit.date, today), today);
      return { ...bare, verdict: 'SURE', shares, clues: match.clues };
    }
    const asStored = match.stays.map((stay) => stored.get(stay.booking.id) ?? stay);
    const alone = sharesOf({ ...match, stays: asStored }, credit, today);
    return { ...bare, verdict: 'LIKELY', shares: alone, clues: match.clues };
  }

  const proposals = new Map(byDay(credits, (credit) => credit).map((c) => [c, propose(c)]));
  return credits.flatMap((credit) => proposals.get(credit) ?? []);
}

/** The order in which sure proposals build on each other. */
export const byDay = <Item>(items: readonly Item[], creditOf: (item: Item) => NumberedCredit) =>
  items.toSorted((a, b) => creditOf(a).date.localeCompare(creditOf(b).date));

/** All that is sent to record a credit. Whoever sends it has been shown the rows that look like it. */
export function recordingOf({
  credit,
  shares,
  rows,
}: Pick<Proposal, 'credit' | 'shares' | 'rows'>) {
  return {
    paidOn: credit.date,
    amount: toEuros(credit.cents),
    payer: credit.name.slice(0, LIMITS.name),
    reference: credit.reference.slice(0, LIMITS.subject),
    ordinal: credit.ordinal,
    shares: shares.map(({ stay, parts, commissionCents }) => ({
      bookingId: stay.booking.id,
      parts: parts.map(({ kind, cents }) => ({ kind, amount: toEuros(cents) })),
      commission: commissionCents === undefined ? null : toEuros(commissionCents),
      knownPayments: stay.booking.paymentIds.length,
    })),
    despite: [...rows, ...lookalikesOf(shares, credit)].map(({ id }) => id),
  };
}

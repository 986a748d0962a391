import { isCalledOff } from '../bookings/accountable';
import { isFirm, isFromPortal } from '../bookings/booking-values';
import { spanOf } from '../calendars/imported-stay';
import { fullName } from '../contacts/full-name';
import type { Day } from '../days/day';
import { formatStay } from '../days/format-day';
import { stayOf } from '../stays/booked-stay';
import { isReadable, type Entry, type ReadableEntry } from './entry';
import type { ImportRow, ImportStay } from './import-input';
import {
  datesKey,
  matchBookings,
  matchContacts,
  type Basis,
  type Joined,
  type KnownBooking,
} from './on-record';
import { withGuests, type FileGuest } from './people';
import { stayToStore, storingProblem, type Choices } from './stay-to-store';
import { TakenDays } from './taken-days';

export const VERDICT_LABELS = {
  NEW: 'Neu',
  KNOWN: 'Schon da',
  CLASH: 'Konflikt',
  UNREADABLE: 'Unlesbar',
} as const;
export type Verdict = keyof typeof VERDICT_LABELS;

interface Judged {
  verdict: Verdict;
  reasons: string[];
  stay?: ImportStay;
}

export interface PlannedRow extends Judged {
  line: number;
  name: string;
  /** What the server is sent, where there is something to store. */
  toStore?: ImportRow;
}

function judgeKnown(stay: ImportStay, booking: KnownBooking): Judged {
  if (isCalledOff(stay) && !isCalledOff(booking)) {
    const reason = 'In der Datei storniert, bei Ihnen nicht. Bitte prüfen Sie die Buchung.';
    return { verdict: 'CLASH', reasons: [reason], stay };
  }
  if (isFirm(stay) && booking.status === 'PENDING') {
    const reason = 'In der Datei gebucht, bei Ihnen ausstehend. Bitte bestätigen Sie die Buchung.';
    return { verdict: 'CLASH', reasons: [reason], stay };
  }
  const moved =
    datesKey(stay) !== datesKey(booking) && `Verlegt auf ${formatStay(stayOf(booking))}.`;
  const cancelled = isCalledOff(booking) && !isCalledOff(stay) && 'Bei Ihnen storniert.';
  return { verdict: 'KNOWN', reasons: [cancelled || moved || 'Die Buchung gibt es schon.'], stay };
}

/** Judges the stays in the file's order, in which each new one takes its nights from those below. */
function stayJudge(basis: Basis, today: Day) {
  const taken = new TakenDays(basis.taken);
  const portalStays = new Map(basis.portalStays.map((stay) => [datesKey(stay), stay]));

  return ({ line, guest, guestKey }: ReadableEntry, stay: ImportStay, named: boolean): Judged => {
    const problem = storingProblem(stay, today);
    if (problem) return { verdict: 'UNREADABLE', reasons: [problem], stay };
    // In our own records a completed stay holds no night, and may lie under another.
    if (!isFirm(stay) || (guestKey && stay.status === 'COMPLETED')) {
      return { verdict: 'NEW', reasons: [], stay };
    }
    const portal = portalStays.get(datesKey(stay));
    // A stay that is called a direct one is not the portal's guest, but a double booking.
    const twin = named && !isFromPortal(stay) ? undefined : portal;
    const inTheWay = taken.within(spanOf(stay), twin ? [twin.id, ...twin.repeatedBy] : []);
    if (inTheWay.length > 0) {
      return { verdict: 'CLASH', reasons: [`Nicht frei: ${inTheWay.join('; ')}.`], stay };
    }
    const description = `Zeile ${line} (${fullName(guest)})`;
    taken.add({ ...spanOf(stay), ownerId: description, description });
    if (!twin) return { verdict: 'NEW', reasons: [], stay };
    const source = named ? stay.source : twin.source;
    const reasons = ['Übernimmt den Aufenthalt aus dem Kalender des Portals.'];
    return { verdict: 'NEW', reasons, stay: { ...stay, source, importedStayId: twin.id } };
  };
}

function judgeGuest({ line }: ReadableEntry, guest: FileGuest, joined: Joined | undefined): Judged {
  if (guest.firstLine !== line) {
    return { verdict: 'KNOWN', reasons: [`Derselbe Gast wie in Zeile ${guest.firstLine}.`] };
  }
  if (!joined) return { verdict: 'NEW', reasons: [] };
  const gains = joined.gainsDetails ? ' Fehlende Angaben werden ergänzt.' : '';
  return { verdict: 'KNOWN', reasons: [`Den Kontakt gibt es schon.${gains}`] };
}

/** What an import would do with each row. The server checks each again as it stores it. */
export function planImport(
  entries: readonly Entry[],
  basis: Basis,
  choices: Choices,
  today: Day,
): PlannedRow[] {
  const readable = entries.filter(isReadable);
  const rows = withGuests(readable);
  const bookings = matchBookings(readable, basis);
  const contacts = matchContacts(rows, bookings, basis);
  const judgeStay = stayJudge(basis, today);

  function judge(entry: ReadableEntry, guest: FileGuest): Judged {
    const joined = contacts.get(guest);
    if (!entry.stay) return judgeGuest(entry, guest, joined);
    const isOwnExport = Boolean(entry.guestKey);
    const [stay, hints] = stayToStore(entry.stay, { ...choices, today, isOwnExport });
    const booking = bookings.get(entry);
    if (booking) return judgeKnown(stay, booking);
    const judged = judgeStay(entry, stay, Boolean(entry.stay.source));
    if (judged.verdict !== 'NEW') return judged;
    const joins = joined ? [`Gehört zum Kontakt ${fullName(joined.contact)}.`] : [];
    return { ...judged, reasons: [...judged.reasons, ...joins, ...hints] };
  }

  const planned = rows.map(([entry, person]): PlannedRow => {
    const { line, hints } = entry;
    const { firstLine: guestLine, isDistinct, ...guest } = person;
    const { verdict, reasons, stay } = judge(entry, person);
    const joined = contacts.get(person);
    const stores = verdict === 'NEW' || (!stay && line === guestLine && joined?.gainsDetails);
    const toStore = { line, guestLine, contactId: joined?.contact.id, guest, stay };
    const row = { line, name: fullName(entry.guest), verdict, reasons, stay };
    return stores ? { ...row, reasons: [...reasons, ...hints], toStore } : row;
  });
  const unreadable = entries.flatMap((entry): PlannedRow[] =>
    isReadable(entry)
      ? []
      : [{ line: entry.line, name: entry.name, verdict: 'UNREADABLE', reasons: [entry.problem] }],
  );
  return [...planned, ...unreadable].sort((a, b) => a.line - b.line);
}

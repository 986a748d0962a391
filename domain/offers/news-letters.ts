import type { Day } from '../days/day';
import { formatDay, formatStay } from '../days/format-day';
import { formatCents, type Cents } from '../money/cents';
import { stayOf } from '../stays/booked-stay';
import {
  letter,
  paymentParagraphs,
  priceLines,
  stayLines,
  type LetterWords,
  type Sender,
} from './guest-letters';
import type { GuestPage } from './guest-page';
import { cancellationText, partyText } from './guest-wording';

/** "Der Gesamtpreis steigt um 126,00 € von 882,00 € auf 1.008,00 €."; nothing where it stays. */
export function priceChangeText(before: Cents, after: Cents): string | undefined {
  if (before === after) return undefined;
  const [by, from, to] = [Math.abs(after - before), before, after].map(formatCents);
  return `Der Gesamtpreis ${after > before ? 'steigt' : 'sinkt'} um ${by} von ${from} auf ${to}.`;
}

const linkText = ({ link }: Sender) =>
  link && `Den aktuellen Stand sehen Sie jederzeit auf Ihrer Gästeseite:\n${link}`;

export interface Change {
  /** The page as it was. */
  before: GuestPage;
  /** Extras as `serviceText` writes them; the moved ones with their new day. */
  moved: string[];
  dropped: string[];
}

export function changeLetter(
  page: GuestPage,
  sender: Sender,
  { before, moved, dropped }: Change,
): LetterWords {
  const stay = formatStay(stayOf(page));
  const former = [formatStay(stayOf(before)), partyText(before)].filter(
    (text) => text !== stay && text !== partyText(page),
  );
  return {
    subject: `Änderung Ihrer Buchung in der Lüttje Koje, ${stay}`,
    body: letter(page, sender, [
      `wir haben Ihre Buchung ${page.bookingNumber} geändert. Jetzt gilt:`,
      stayLines(page),
      former.length > 0 ? `Bisher gebucht: ${former.join(', ')}` : undefined,
      moved.length > 0 ? `Ihre Extras an den neuen Tagen:\n${moved.join('\n')}` : undefined,
      dropped.length > 0 ? `Diese Extras entfallen:\n${dropped.join('\n')}` : undefined,
      priceLines(page),
      page.price && before.price && priceChangeText(before.price.totalCents, page.price.totalCents),
      ...paymentParagraphs(page),
      page.cancellation && cancellationText(page.cancellation),
      linkText(sender),
    ]),
  };
}

export interface Cancellation {
  /** None where the guests did not arrive. */
  cancelledOn: Day | undefined;
  /** None for a portal's booking, whose fee the portal settles. */
  feeCents: Cents | undefined;
  /** The booking was called off before, and this changes its day or fee. */
  corrects: boolean;
}

function feeText({ feeCents }: Cancellation): string {
  if (feeCents === undefined)
    return 'Kosten und Erstattung der Unterkunft regelt das Portal, über das Sie gebucht haben.';
  if (feeCents === 0) return 'Es fällt keine Stornogebühr an.';
  return `Die Stornogebühr beträgt ${formatCents(feeCents)}. Ihnen bleibt der Nachweis offen, dass uns kein oder ein geringerer Schaden entstanden ist.`;
}

export function cancellationLetter(
  page: GuestPage,
  sender: Sender,
  cancellation: Cancellation,
): LetterWords {
  const { cancelledOn, corrects } = cancellation;
  const stay = formatStay(stayOf(page));
  const booking = `Ihre Buchung ${page.bookingNumber} (${stay})`;
  const opening = cancelledOn
    ? `hiermit bestätigen wir, dass ${booking} am ${formatDay(cancelledOn)} storniert wurde.`
    : `leider haben Sie ${booking} nicht angetreten.`;
  return {
    subject: `${corrects ? 'Geänderte ' : ''}Stornierung Ihrer Buchung in der Lüttje Koje, ${stay}`,
    body: letter(page, sender, [
      corrects ? `${opening} Diese Abrechnung ersetzt die bisherige.` : opening,
      feeText(cancellation),
      ...paymentParagraphs(page),
      linkText(sender),
    ]),
  };
}

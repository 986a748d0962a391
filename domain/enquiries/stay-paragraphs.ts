import type { Span } from '../availability/day-parts';
import { isFree } from '../availability/free-stays';
import type { Stay } from '../days/day';
import { formatNights } from '../days/format-day';
import { formatCents } from '../money/cents';
import { quoteStay } from '../pricing/quote';
import { stayWarnings } from '../pricing/stay-rules';
import type { Tariff } from '../pricing/tariff';
import type { PublicSettings } from '../settings/public-settings';
import { USUAL_GUESTS } from '../stays/party';
import { countText } from '../texts/wording';
import type { Enquiry } from './enquiry';

/** What an acknowledgement says of the price. Numbers are all that it takes from the enquiry. */
export function priceParagraph(
  stay: Stay,
  asked: Pick<Enquiry, 'guestCount' | 'childAges'>,
  { tariffs, settings }: { tariffs: readonly Tariff[]; settings: PublicSettings },
  taken?: readonly Span[],
): string {
  const childAges = asked.childAges ?? [];
  const guests = asked.guestCount ?? USUAL_GUESTS + childAges.length;
  const request = { ...stay, guests, childAges, taken };
  const quote = quoteStay(request, tariffs, settings);
  if (!quote) return 'Den Preis für diese Zeit nennen wir Ihnen in unserer Antwort.';
  const { nights, grandTotalCents, accommodationCents, resortTaxCents } = quote;
  return [
    `Gesamtpreis für ${formatNights(nights)} und ${countText(guests, 'Person', 'Personen')}: ${formatCents(grandTotalCents)}`,
    resortTaxCents > 0 &&
      `Davon sind ${formatCents(accommodationCents)} für die Unterkunft und ${formatCents(resortTaxCents)} Gästebeitrag, den Sie bei der Anreise zahlen.`,
    ...stayWarnings(request, tariffs, settings),
  ]
    .filter(Boolean)
    .join('\n');
}

/** It calls no night free: a mail is read later, and an enquiry holds nothing. */
export const occupancyParagraph = (stay: Stay, taken: readonly Span[] | undefined): string =>
  taken && !isFree(stay, taken)
    ? 'Nach unserem Kalender ist die Wohnung in dieser Zeit leider schon belegt, zumindest teilweise. Wir suchen gern mit Ihnen einen anderen Termin.'
    : 'Ob wir Ihnen diese Nächte zusagen können, erfahren Sie mit unserer Antwort.';

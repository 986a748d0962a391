import { randomUUID } from 'node:crypto';
import { spanAround } from '#domain/availability/gaps';
import type { Enquiry } from '#domain/enquiries/enquiry';
import { occupancyParagraph, priceParagraph } from '#domain/enquiries/stay-paragraphs';
import { acknowledgement } from '#domain/mail/notices';
import { signatureName } from '#domain/mail/sender-name';
import { DEFAULT_SETTINGS } from '#domain/settings/public-settings';
import { loadPriceList } from '../../shared/bookings/price-list';
import { loadOccupancy } from '../../shared/occupancy';
import { queueMail } from '../../shared/outbox/queue-mail';
import { reportFailure } from '../../shared/report-failure';
import { loadPublicSettings } from '../../shared/settings';
import type { Transaction } from '../../shared/transaction';

/** The wording of an acknowledgement is no reason to lose an enquiry. */
const ifReadable = <Value>(what: string, reading: Promise<Value>) =>
  reading.catch((error: unknown) => {
    reportFailure(`Reading the ${what}`, error);
    return undefined;
  });

/** Without the hosts' own prices it names none, since a default would be a wrong one. */
async function aboutStay(enquiry: Enquiry, now: Date): Promise<string[]> {
  const { checkInDate: checkIn, checkOutDate: checkOut } = enquiry;
  if (!checkIn || !checkOut) return [];
  const stay = { checkIn, checkOut };
  const [prices, taken] = await Promise.all([
    ifReadable('prices', loadPriceList()),
    ifReadable('occupancy', loadOccupancy(spanAround(stay), now)),
  ]);
  const price = prices ? [priceParagraph(stay, enquiry, prices, taken)] : [];
  return [...price, occupancyParagraph(stay, taken)];
}

export async function acknowledge(
  tx: Transaction,
  enquiry: Enquiry,
  contactId: string,
): Promise<void> {
  const [settings, paragraphs] = await Promise.all([
    ifReadable('settings', loadPublicSettings()),
    aboutStay(enquiry, tx.now),
  ]);
  const { stay, hosts } = settings ?? DEFAULT_SETTINGS;
  const signature = signatureName(hosts);
  const { subject, body: text } = acknowledgement(
    enquiry,
    stay.replyWithinHours,
    signature,
    paragraphs,
  );
  const id = randomUUID();
  await queueMail(tx, { id, to: enquiry.email, contactId, subject, text, automatic: true });
}

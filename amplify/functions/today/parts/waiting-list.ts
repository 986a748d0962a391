import { spanAround } from '#domain/availability/gaps';
import { isReturningGuest } from '#domain/bookings/returning-guest';
import { fullName } from '#domain/contacts/full-name';
import { previewOffer } from '#domain/offers/preview-offer';
import { whoseDatesFit, type Dated } from '#domain/offers/waiting-list';
import { stayOf } from '#domain/stays/booked-stay';
import { DEFAULT_GUESTS } from '#domain/stays/default-guests';
import type { Row } from '../../../data/rows';
import { loadOccupancy } from '../../../shared/occupancy';
import { allRows, getRows, queryRows } from '../../../shared/tables';
import type { Asking } from './asking';

type Contact = Row<'Contact'>;

/** The longest known first. */
export async function waitingContacts(): Promise<Contact[]> {
  const listed = await queryRows('Contact', { index: 'byStatus', key: ['status', 'WARTELISTE'] });
  return listed.filter(({ deletingSince }) => !deletingSince);
}

const who = (contact: Contact) => ({
  id: contact.id,
  version: contact.version,
  name: fullName(contact),
});

async function offersFor(hopeful: Dated<Contact>[], { today, now, ...asking }: Asking) {
  const spans = hopeful.map((contact) => spanAround(stayOf(contact)));
  const from = Math.min(...spans.map((span) => span.from));
  const to = Math.max(...spans.map((span) => span.to));
  const [taken, tariffs, settings] = await Promise.all([
    loadOccupancy({ from, to }, now),
    allRows('PricingConfig'),
    asking.settings(),
  ]);
  return Promise.all(
    whoseDatesFit(hopeful, taken, today).map(async (contact) => {
      const wish = {
        contactId: contact.id,
        checkInDate: contact.checkInDate,
        checkOutDate: contact.checkOutDate,
        numberOfGuests: contact.guestCount ?? DEFAULT_GUESTS,
        childAges: contact.childAges ?? [],
      };
      const earlier = await getRows('Booking', contact.bookingIds ?? []);
      const isReturning = isReturningGuest(earlier, wish.checkInDate, today);
      const priceList = { tariffs, settings, taken, isReturning };
      const { price, warnings } = previewOffer(wish, priceList, taken, today);
      return {
        ...who(contact),
        wish,
        totalCents: price?.account.totalCents,
        /** Nothing that the host should see before it is sent. */
        isPlain: Boolean(price && warnings.length === 0 && contact.email && contact.guestCount),
      };
    }),
  );
}

/** The waiting contacts whose dates are free now, and those whose dates have passed. */
export async function waitingList(asking: Asking) {
  const { today } = asking;
  const contacts = await waitingContacts();
  const hopeful = whoseDatesFit(contacts, [], today);
  return {
    fitting: hopeful.length > 0 ? await offersFor(hopeful, asking) : [],
    missed: contacts.flatMap((contact) => {
      const { checkInDate } = contact;
      return checkInDate && checkInDate < today ? { ...who(contact), checkInDate } : [];
    }),
  };
}

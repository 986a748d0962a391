import { beforeEach, expect, test } from 'vitest';
import { fromTakenRange } from '#domain/availability/day-parts';
import { quoteStay } from '#domain/pricing/quote';
import { readPublicSettings } from '#domain/settings/public-settings';
import { useBackend } from '../support/backend';
import { setUpInvoicing } from '../support/invoices';
import { offerDesk } from '../support/offers';

const NOW = '2031-01-10T09:00:00Z';
const backend = await useBackend({ now: NOW });
const { admin, visitor } = backend;
const desk = offerDesk(backend);
await setUpInvoicing(backend, 'SMALL_BUSINESS');
await desk.saveSetting('priceRules', {
  gapNights: 3,
  lengthDiscounts: [{ fromNights: 7, percent: 5 }],
  returningPercent: 7.5,
});
beforeEach(() => desk.startOver(NOW));

/** From what a visitor can read, as the calendar does it. */
async function calendarCents(checkIn, checkOut) {
  const taken = (await visitor.call('getAvailability', {})).taken.map(fromTakenRange);
  const tariffs = await visitor.list('listPricingConfigs');
  const settings = readPublicSettings(await visitor.list('listBookingConfigs'));
  const request = { checkIn, checkOut, guests: 2, childAges: [], taken };
  return quoteStay(request, tariffs, settings).accommodationCents;
}

const aroundGap = async () => [
  await desk.book('2031-05-01', '2031-05-10'),
  await desk.book('2031-05-12', '2031-05-20'),
];

async function regularGuest() {
  const { contactId } = await desk.book('2030-05-01', '2030-05-05');
  return { contactId };
}

test.each([
  ['no rule', '2031-05-14', async () => ({}), 43600, 43600, undefined],
  ['a gap', '2031-05-12', () => aroundGap().then(() => ({})), 21800, 21800, undefined],
  ['a long stay', '2031-05-17', async () => ({}), 72485, 72485, 'Rabatt 5 % (ab 7 Nächten)'],
  ['a returning guest', '2031-05-17', regularGuest, 72485, 70577, 'Rabatt 7,5 % (Stammgast)'],
])(
  'under %s, offer, booking and invoice have the calendar’s price, less what it must not reveal',
  async (_, checkOut, prepare, shownCents, cents, label) => {
    const guest = await prepare();
    expect(await calendarCents('2031-05-10', checkOut)).toBe(shownCents);

    const offer = await desk.offer('2031-05-10', checkOut, guest);
    const { price } = await desk.view(offer);
    expect(price.totalCents - price.resortTaxCents).toBe(cents);
    expect(price.discountLabel ?? undefined).toBe(label);

    await desk.accept(offer);
    expect(await desk.reload(offer)).toMatchObject({ status: 'CONFIRMED', basePrice: cents / 100 });

    const { invoiceId } = await admin.call('issueInvoice', { input: { bookingId: offer.id } });
    const invoice = await admin.call('getInvoice', { id: invoiceId });
    expect(invoice.totalAmount).toBe(cents / 100);
    expect(invoice.content).toContain(label ?? 'Übernachtung');
  },
);

test('a gap keeps its price when its neighbour cancels, until its own dates change', async () => {
  const [neighbour] = await aroundGap();
  const offer = await desk.offer('2031-05-10', '2031-05-12');
  await desk.update(neighbour, { status: 'CANCELLED' });
  await desk.accept(offer);
  expect((await desk.reload(offer)).basePrice).toBe(218);
  expect((await desk.update(offer, { numberOfGuests: 3 })).basePrice).toBe(258);
  const moved = await desk.update(offer, { checkInDate: '2031-05-11', numberOfGuests: 2 });
  expect(moved).toMatchObject({ basePrice: 149, fillsGap: null });
});

test('the discount covers the ages that a guest corrects, whatever the rules say by then', async () => {
  const offer = await desk.offer('2031-05-10', '2031-05-17', { numberOfGuests: 3 });
  await desk.saveSetting('priceRules', { lengthDiscounts: [] });
  await desk.accept(offer, { childAges: [5] });
  await desk.saveSetting('priceRules', { lengthDiscounts: [{ fromNights: 7, percent: 5 }] });
  expect((await desk.reload(offer)).basePrice).toBe(791.35);
});

test('the hosts’ own discount or an agreed price replaces the automatic discount', async () => {
  const booking = await desk.book('2031-05-10', '2031-05-17');
  const priceAfter = async (change) => (await desk.update(booking, change)).basePrice;
  expect(await priceAfter({ discount: 13 })).toBe(750);
  expect(await priceAfter({ discount: null })).toBe(724.85);
  expect(await priceAfter({ agreedPrice: 700 })).toBe(700);
  expect(await priceAfter({ price: 'TARIFF' })).toBe(724.85);
});

test('a shortened stay loses its discount, unless the hosts keep the price', async () => {
  const shorten = async (month, price) => {
    const booking = await desk.book(`2031-${month}-10`, `2031-${month}-17`);
    return (await desk.update(booking, { checkOutDate: `2031-${month}-16`, price })).basePrice;
  };
  expect([await shorten('05'), await shorten('06', 'KEEP')]).toEqual([654, 724.85]);
});

test('the acknowledgement of an enquiry has the gap’s price, and does not reveal a returning guest', async () => {
  await aroundGap();
  const { email } = await admin.call('getContact', { id: (await regularGuest()).contactId });
  const stay = { checkInDate: '2031-05-10', checkOutDate: '2031-05-12', guestCount: 2 };
  const sender = { firstName: 'Erika', lastName: 'Mustermann', email, message: 'Moin' };
  await backend.clearMailbox();
  await visitor.call('submitEnquiry', { input: { ...sender, ...stay } });
  await backend.settle();
  expect((await desk.mailsTo({ email }))[0].text).toMatch(/218,00\s€ für die Unterkunft/);
});

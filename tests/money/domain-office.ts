import { termsFrom } from '#domain/bookings/booking-terms';
import { moneyTasks } from '#domain/bookings/money-tasks';
import { totalsOf } from '#domain/bookings/totals';
import { draftInvoice } from '#domain/invoices/draft-invoice';
import { INVOICING } from '#domain/invoices/invoicing-setting';
import { toCents } from '#domain/money/cents';
import { guestFigures } from '#domain/offers/guest-figures';
import { agreedPriceLine } from '#domain/pricing/price-lines';
import { paymentsCsv } from '#domain/reports/tax-year-csv';
import { DEFAULT_SETTINGS } from '#domain/settings/public-settings';
import { mailSums } from '#domain/timed-mails/mail-sums';
import { REMINDER_DAYS } from './books';

const HOUSE = {
  bank: { accountHolder: 'Erika Mustermann', iban: 'DE89370400440532013000' },
  guestMails: { balanceReminder: { enabled: true, days: REMINDER_DAYS } },
};

/** What the rules make of a stored booking and its rows. */
export function derived({ booking, payments, services }, today) {
  const rules = { hosts: DEFAULT_SETTINGS.hosts, invoicing: INVOICING.defaults, ...HOUSE };
  return {
    booking,
    ledger: payments,
    account: guestFigures({ booking, payments }, HOUSE, today).account,
    reminder: mailSums('balanceReminder', booking, HOUSE, today),
    invoice: draftInvoice({ booking, payments, services, recipient: {}, today, ...rules }),
    // The dashboard finds a booking by these two keys.
    tasks: [booking.nextDueOn, booking.settleFrom].some((day) => day && day <= today)
      ? moneyTasks(booking, today)
      : [],
    paymentsCsv: paymentsCsv(payments.map((payment) => ({ payment, stay: booking }))),
  };
}

/** One booking, kept in memory as the server keeps it in its tables. */
export function domainOffice() {
  let [today, booking, payments, services, lastId] = ['', undefined, [], [], 0];
  function store(changes = {}) {
    booking = { ...booking, ...changes };
    booking = { ...booking, ...totalsOf(booking, services, payments, today) };
  }
  const stayOf = (checkInDate, checkOutDate, basePrice) => ({
    checkInDate,
    checkOutDate,
    basePrice,
    priceLines: [agreedPriceLine(toCents(basePrice))],
  });
  const shown = () => derived({ booking, payments, services }, today);
  return {
    shown,
    booking: () => booking,
    invoice: () => shown().invoice,
    goTo: (day) => void (today = day),
    book: (from, to, price, source = 'PHONE') =>
      store({
        ...stayOf(from, to, price),
        ...{ id: 'abcdef', status: 'CONFIRMED', source, confirmedOn: today, numberOfGuests: 2 },
        terms: termsFrom(DEFAULT_SETTINGS),
        commissionPercent: source === 'PHONE' ? null : 15,
      }),
    move: (...stay) => store(stayOf(...stay)),
    cancel: (fee) =>
      store({ status: 'CANCELLED', cancellationFee: fee, cancelledAt: `${today}T09:00:00Z` }),
    stayAway: () => store({ status: 'NO_SHOW' }),
    pay(parts) {
      const shared = { transferId: ++lastId, bookingId: booking.id, paidOn: today, method: 'CASH' };
      payments = [...payments, ...parts.map((part) => ({ ...part, ...shared }))];
      store();
      return lastId;
    },
    void(id) {
      payments = payments.map((row) => (row.transferId === id ? { ...row, voidedAt: today } : row));
      store();
    },
    order(price) {
      services = [
        ...services,
        { id: ++lastId, name: 'Extra', quantity: 1, unitPrice: price, totalPrice: price },
      ];
      store();
      return lastId;
    },
    unorder(id) {
      services = services.filter((row) => row.id !== id);
      store();
    },
  };
}

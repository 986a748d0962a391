import { awaitsTakeOver } from '#domain/calendars/imported-stay';
import { fullName } from '#domain/contacts/full-name';
import { berlinDay } from '#domain/days/berlin-time';
import { addDays } from '#domain/days/day';
import { readContent } from '#domain/invoices/invoice-content';
import { standingInvoice } from '#domain/invoices/issued-invoices';
import { LIMITS } from '#domain/limits';
import { daysOfUse, type Occupants } from '#domain/reports/days-of-use';
import { receiptsOutlook } from '#domain/reports/small-business';
import { invoicesCsv, paymentsCsv, type ReceiptRow } from '#domain/reports/tax-year-csv';
import { yearResult } from '#domain/reports/year-result';
import { daysCsv, expensesCsv, resultCsv } from '#domain/reports/year-result-csv';
import { ALL, type Row } from '../../data/rows';
import { loadBookedGuests } from '../../shared/bookings/booked-guests';
import { allRows, queryRows } from '../../shared/tables';

export interface YearRecords {
  year: number;
  /** Of every year: a payment may belong to an invoice of another. */
  allInvoices: Row<'Invoice'>[];
  invoices: Row<'Invoice'>[];
  expenses: Row<'Expense'>[];
}

async function paymentsOf({ year, allInvoices }: YearRecords) {
  const payments = await queryRows('Payment', {
    index: 'byDate',
    key: ['listKey', ALL],
    between: ['paidOn', `${year}-01-01`, `${year}-12-31`],
  });
  const booked = await loadBookedGuests(payments.map(({ bookingId }) => bookingId));

  const rows = payments.map((payment): ReceiptRow => {
    const { booking, contact } = booked.get(payment.bookingId) ?? {};
    const invoice = standingInvoice(
      allInvoices.filter(({ bookingId }) => bookingId === payment.bookingId),
    );
    const guest = contact ? fullName(contact) : invoice?.recipientName;
    return { payment, stay: booking, guest, invoiceNumber: invoice?.number };
  });
  return { payments, rows, paidFor: [...booked.values()].map(({ booking }) => booking) };
}

async function occupantsOf(year: number): Promise<Occupants> {
  const departing: Parameters<typeof queryRows<'Booking' | 'ImportedStay'>>[1] = {
    index: 'byDeparture',
    key: ['listKey', ALL],
    between: ['checkOutDate', `${year}-01-02`, addDays(`${year}-12-31`, LIMITS.stayNights)],
  };
  const [bookings, imported, blackouts] = await Promise.all([
    queryRows<'Booking'>('Booking', departing),
    queryRows<'ImportedStay'>('ImportedStay', departing),
    allRows('BlackoutDay'),
  ]);
  return { bookings, missing: imported.filter(awaitsTakeOver), blackouts };
}

/** The CSV files for the tax adviser, by name. */
export async function yearLists(records: YearRecords): Promise<Record<string, string>> {
  const { year, invoices, expenses } = records;
  const today = berlinDay(new Date());
  const [{ payments, rows, paidFor }, occupants] = await Promise.all([
    paymentsOf(records),
    occupantsOf(year),
  ]);
  const result = yearResult(receiptsOutlook(payments, paidFor, today, year), expenses);
  return {
    [`Zahlungen_${year}.csv`]: paymentsCsv(rows),
    [`Rechnungen_${year}.csv`]: invoicesCsv(invoices.map(readContent)),
    [`Ausgaben_${year}.csv`]: expensesCsv(expenses),
    [`Ergebnis_${year}.csv`]: resultCsv(result),
    [`Tage_${year}.csv`]: daysCsv(daysOfUse(occupants, year, today)),
  };
}

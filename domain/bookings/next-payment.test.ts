import { expect, test } from 'vitest';
import { DEFAULT_SETTINGS } from '../settings/public-settings';
import { nextPayment } from './next-payment';

const booking = {
  status: 'CONFIRMED',
  source: 'DIRECT',
  checkInDate: '2031-07-05',
  checkOutDate: '2031-07-12',
  confirmedOn: '2031-03-01',
  createdAt: '2031-03-01T09:00:00Z',
  basePrice: 1000,
  resortTaxAmount: 49,
  terms: DEFAULT_SETTINGS.payment,
};
const deposited = { paidAmount: 300, depositPaidAmount: 300 };
const paid = { ...deposited, paidAmount: 1000 };
const cancelled = { status: 'CANCELLED', cancelledAt: '2031-04-01T09:00:00Z' };

test.each([
  [{}, '03-02', 'DEPOSIT', false, 'Anzahlung: 300,00 € offen bis 08.03.2031'],
  [{}, '06-10', 'OTHER', true, 'Anzahlung und Restzahlung: 1.000,00 € offen seit 08.03.2031'],
  [deposited, '06-05', 'FINAL', true, 'Restzahlung: 700,00 € offen seit 05.06.2031'],
  [paid, '07-04', 'RESORT_TAX', false, 'Gästebeitrag: 49,00 € offen ab der Anreise'],
  [{ ...paid, servicesTotal: 25 }, '07-05', 'RESORT_TAX', true, 'Gästebeitrag: 49,00 € offen'],
  [{ ...deposited, ...cancelled }, '04-01', 'REFUND', true, '300,00 € sind zu erstatten'],
  [
    { ...cancelled, cancellationFee: 500 },
    '04-01',
    'OTHER',
    true,
    'Stornogebühr: 500,00 € offen seit 01.04.2031',
  ],
])('with %o on %s, %s comes next', (changes, day, kind, isDue, text) => {
  const next = nextPayment({ ...booking, ...changes }, `2031-${day}`);
  expect({ ...next, text: next.text.replace(/\s/g, ' ') }).toEqual({ kind, isDue, text });
});

test.each([
  { status: 'PENDING' },
  { basePrice: null },
  cancelled,
  { ...paid, resortTaxPaidAmount: 49 },
])('with %o no payment comes next', (changes) =>
  expect(nextPayment({ ...booking, ...changes }, '2031-07-05')).toBeUndefined(),
);

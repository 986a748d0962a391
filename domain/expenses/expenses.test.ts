import { expect, test } from 'vitest';
import { parseInput } from '../input/parse-input';
import { expenseInput, vatWithin } from './expense-input';
import { readReceipt, receiptFilename, receiptParcels } from './receipt-file';

const typed = { paidOn: '3.7.2031', description: ' Maler ', category: 'MAINTENANCE', amount: 119 };
const read = (fields) => parseInput(expenseInput('2031-08-01'), { ...typed, ...fields });

test('an expense is read as typed, up to the end of the running year', () => {
  expect(read({})).toMatchObject({ paidOn: '2031-07-03', description: 'Maler' });
  expect(read({ paidOn: '31.12.2031' }).paidOn).toBe('2031-12-31');
});

test.each([
  [{ paidOn: '2032-01-01' }, 'Jahreszahl'],
  [{ paidOn: '1931-07-03' }, 'Jahreszahl'],
  [{ amount: 0 }, 'über 0 €'],
  [{ amount: 0.004 }, 'über 0 €'],
  [{ vatAmount: 119.01 }, 'nicht höher'],
  [{ sharePercent: 0 }, 'Anteil'],
  [{ sharePercent: 100.5 }, 'Anteil'],
  [{ category: null }, 'Kategorie'],
  [{ description: ' ' }, 'Wofür'],
  [{ receiptId: '../invoices/x' }, 'Beleg'],
])('%o is refused by its cause', (fields, cause) => {
  expect(() => read(fields)).toThrow(cause);
});

test('the VAT is taken out of a gross amount', () => {
  expect([vatWithin(119, 19), vatWithin(10, 7), vatWithin(0.01, 19)]).toEqual([19, 0.65, 0]);
});

test('a receipt is known by its content', () => {
  const typeOf = (text) => readReceipt(new TextEncoder().encode(text))?.type;
  expect(['%PDF-1.7', '\uFEFF\n%PDF-1.4', '<svg/>', 'x', ''].map(typeOf)).toEqual([
    'application/pdf',
    'application/pdf',
    undefined,
    undefined,
    undefined,
  ]);
});

test("a receipt's name holds nothing that a folder could take for a path", () => {
  const expense = { id: 'abcdef12-3', paidOn: '2031-07-03', receiptType: 'image/jpeg' };
  expect(receiptFilename({ ...expense, description: '../Müll: "Q1"\\2' })).toBe(
    '2031-07-03_Müll_Q1_2_abcdef12.jpg',
  );
});

test('receipts that one download cannot hold go into further ones, each once', () => {
  const expenses = Array.from({ length: 45 }, (_, n) => ({
    id: String(n),
    paidOn: '2031-07-03',
    receiptId: n > 0 ? 'r' : null,
    receiptBytes: 10 * 1024 * 1024,
  }));
  const parcels = receiptParcels(expenses);
  expect(parcels.map(({ length }) => length)).toEqual([20, 20, 4]);
  expect(new Set(parcels.flat()).size).toBe(44);
});

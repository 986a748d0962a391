import { strFromU8, unzipSync } from 'fflate';
import { expect, test } from 'vitest';
import { useBackend } from '../support/backend';
import { bookingDesk } from '../support/bookings';
import { plainPhoto, withGps } from '../support/photos';

const backend = await useBackend({ now: '2032-02-10T08:00:00Z' });
const { admin } = backend;
const desk = bookingDesk(backend);

const PDF = Buffer.from('%PDF-1.7 Rechnung des Malers');
const PAINTER = {
  paidOn: '2030-03-01',
  description: 'Maler',
  category: 'MAINTENANCE',
  amount: 119,
};
const save = (input) => admin.call('saveExpense', { input });
const download = async (url) => Buffer.from(await (await fetch(url)).arrayBuffer());
const receiptOf = async ({ id }) => download(await admin.call('getReceiptFile', { id }));
const storedReceipts = () => backend.bucket().keys('protected/admin/receipts/');

async function upload(body) {
  const { url, receiptId } = await admin.call('requestReceiptUpload', { size: body.length });
  await fetch(url, { method: 'PUT', body });
  return receiptId;
}

test('a receipt is stored once, stays private, and goes when it is replaced, removed or deleted', async () => {
  const input = { ...PAINTER, requestId: 'once', receiptId: await upload(PDF) };
  const { id } = await save(input);
  expect(await save(input)).toMatchObject({ id, receiptType: 'application/pdf' });
  const [stored, ...others] = await storedReceipts();
  expect([others, await backend.bucket().keys('temp/')]).toEqual([[], []]);
  expect((await fetch(`${backend.origin}/_files/${stored}`)).status).toBe(403);

  const { version } = await save({ id, amount: 238 });
  expect(await receiptOf({ id })).toEqual(PDF);
  await expect(save({ id, version: version - 1, amount: 1 })).rejects.toThrow('[STALE]');

  await save({ id, receiptId: await upload(await withGps(plainPhoto()).jpeg().toBuffer()) });
  expect(await storedReceipts()).toHaveLength(1);
  expect((await receiptOf({ id })).toString('latin1')).toMatch(/^\xff\xd8(?!.*Musterphone)/s);

  expect(await save({ id, receiptId: null })).toMatchObject({ amount: 238, receiptType: null });
  expect(await storedReceipts()).toEqual([]);

  await save({ id, receiptId: await upload(PDF) });
  await admin.call('deleteExpense', { id });
  expect([await storedReceipts(), await backend.table('Expense').all()]).toEqual([[], []]);
  await expect(save({ id, amount: 5 })).rejects.toThrow('[NOT_FOUND]');
});

test('a file that is no receipt, too large or missing is refused, and no expense is stored', async () => {
  const receiptId = await upload(Buffer.from('<svg/>'));
  await expect(save({ ...PAINTER, receiptId })).rejects.toThrow('Foto oder eine PDF');
  await expect(save({ ...PAINTER, receiptId: crypto.randomUUID() })).rejects.toThrow('[EXPIRED]');
  await expect(admin.call('requestReceiptUpload', { size: 11e6 })).rejects.toThrow('10 MB');
  expect(await backend.table('Expense').all()).toEqual([]);
});

test('the receipt of a save that failed is swept up, and no other', async () => {
  const kept = await save({ ...PAINTER, receiptId: await upload(PDF) });
  const receiptId = await upload(PDF);
  await backend.fail({ service: 'dynamodb', operation: 'TransactWriteItems', status: 400 });
  await expect(save({ ...PAINTER, receiptId })).rejects.toThrow('[FAILED]');
  await backend.clearFaults();

  await backend.runSchedule('invoices');
  expect(await storedReceipts()).toHaveLength(2);
  await backend.advanceClock({ days: 2 });
  await backend.runSchedule('invoices');
  expect(await storedReceipts()).toEqual([expect.stringContaining(kept.id)]);
});

test("the adviser's download has the year's expenses, receipts, result and days", async () => {
  const winter = await desk.book('2031-12-28', '2032-01-03');
  await desk.pay(winter, 'DEPOSIT', 200, { paidOn: '2031-11-01' });
  await desk.pay(winter, 'RESORT_TAX', 21.6, { paidOn: '2031-12-28' });
  await desk.pay(winter, 'FINAL', 394, { paidOn: '2032-01-01' });
  const portal = await desk.book('2031-07-01', '2031-07-08', {
    source: 'BOOKING_COM',
    agreedPrice: 1000,
  });
  await desk.pay(portal, 'PAYOUT', 850, { paidOn: '2031-07-15' });
  await desk.book('2031-08-01', '2031-08-04', { agreedPrice: 0 });
  await admin.call('createBlackoutDay', {
    input: { startDate: '2031-02-01', endDate: '2031-02-05', reason: 'PERSONAL_USE' },
  });
  // Larger than one part of an upload.
  const scan = Buffer.concat([PDF, Buffer.alloc(6e6, 'Scan')]);
  const input = { ...PAINTER, paidOn: '2031-12-31', vatAmount: 19, receiptId: await upload(scan) };
  const { id } = await save(input);

  await backend.lagIndexes(true);
  await save({ ...PAINTER, paidOn: '2031-01-01', category: 'OTHER', amount: 31 });
  const files = unzipSync(await download((await admin.call('getInvoiceFile', { year: 2031 })).url));
  const lines = (name) => strFromU8(files[`${name}_2031.csv`]).trim().split('\r\n').slice(1);

  const receipt = `2031-12-31_Maler_${id.slice(0, 8)}.pdf`;
  expect(Object.keys(files).filter((name) => name.includes('/'))).toEqual([`Belege/${receipt}`]);
  expect(scan.equals(files[`Belege/${receipt}`])).toBe(true);
  expect(lines('Ausgaben')).toEqual([
    expect.stringMatching(/^01\.01/),
    expect.stringContaining(receipt),
  ]);
  expect(lines('Ergebnis')).toEqual([
    'Einnahmen vor Provision;1200,00;',
    'Erhaltungsaufwand;119,00;19,00',
    'Sonstige Kosten;31,00;',
    'Provisionen der Portale;150,00;',
    'Ausgaben zusammen;300,00;19,00',
    'Überschuss;900,00;',
  ]);
  expect(lines('Zahlungen').map((line) => line.split(';').at(-1))).toEqual([
    '1000,00',
    '200,00',
    '0,00',
  ]);
  expect(lines('Tage')).toEqual([
    'Vermietet;Buchungen;11',
    'Selbst genutzt;Kostenlos überlassen;3',
    'Selbst genutzt;Private Nutzung;5',
    'Leerstand;Ohne Gäste;346',
  ]);
  await expect(admin.call('getInvoiceFile', { year: 2031, part: 2 })).rejects.toThrow(
    '[NOT_FOUND]',
  );
});

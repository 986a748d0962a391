import { PDFDocument } from '@cantoo/pdf-lib';
import { berlinDay } from '#domain/days/berlin-time';
import { addDays } from '#domain/days/day';
import { vatWithin } from '#domain/expenses/expense-input';
import type { Demo } from '.';

const EXPENSES = [
  { daysAgo: 0, description: 'Wäscherei Musterfrau', category: 'OTHER', amount: 47.6 },
  { daysAgo: 20, description: 'Beispiel: neuer Wasserhahn', category: 'MAINTENANCE', amount: 238 },
  {
    daysAgo: 45,
    description: 'Musterwerke: Strom fürs ganze Haus',
    category: 'RUNNING_COSTS',
    amount: 476,
    sharePercent: 30,
  },
];

async function uploadReceipt({ admin }: Demo, description: string): Promise<string> {
  const pdf = await PDFDocument.create();
  pdf.addPage().drawText(`Erfundener Beleg: ${description}`, { x: 60, y: 760, size: 16 });
  const body = Buffer.from(await pdf.save());
  const { url, receiptId } = await admin.call<{ url: string; receiptId: string }>(
    'requestReceiptUpload',
    { size: body.length },
  );
  await fetch(url, { method: 'PUT', body });
  return receiptId;
}

export default async function addExpenses(demo: Demo): Promise<void> {
  for (const { daysAgo, ...expense } of EXPENSES) {
    const input = {
      ...expense,
      paidOn: addDays(berlinDay(new Date()), -daysAgo),
      vatAmount: vatWithin(expense.amount, 19),
      receiptId: await uploadReceipt(demo, expense.description),
    };
    await demo.admin.call('saveExpense', { input });
  }
}

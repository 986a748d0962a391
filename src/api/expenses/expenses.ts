import { useQuery } from '@tanstack/react-query';
import type { Day } from '#domain/days/day';
import { ALL, staff, type InputOf, type Row } from '../client';
import { putFile } from '../put-file';
import { useWrite } from '../use-write';

export type Expense = Row<'Expense'>;

function fetchExpenses(year: number): Promise<Expense[]> {
  const between: [Day, Day] = [`${year}-01-01`, `${year}-12-31`];
  return staff.all(({ models }, page) =>
    models.Expense.expensesByDate(
      { listKey: ALL, paidOn: { between } },
      { ...page, sortDirection: 'DESC' },
    ),
  );
}

/** The latest first. */
export const useExpenses = (year: number) =>
  useQuery({ queryKey: ['expenses', year], queryFn: () => fetchExpenses(year) });

export const fetchExpense = (id: string): Promise<Expense | null> =>
  staff.find(({ models }) => models.Expense.get({ id }));

export const useSaveExpense = () =>
  useWrite((input: InputOf<'saveExpense'>) =>
    staff.call(({ mutations }) => mutations.saveExpense({ input })),
  );

export const useDeleteExpense = () =>
  useWrite((id: string) => staff.call(({ mutations }) => mutations.deleteExpense({ id })));

/** Gives the `receiptId` to save with the expense. */
export async function uploadReceipt(file: Blob, onProgress: (percent: number) => void) {
  const { receiptId, url } = await staff.call(({ mutations }) =>
    mutations.requestReceiptUpload({ size: file.size }),
  );
  await putFile(url, file, (bytes) => onProgress(Math.round((100 * bytes) / file.size)));
  return receiptId;
}

export const fetchReceiptAddress = (id: string): Promise<string> =>
  staff.call(({ queries }) => queries.getReceiptFile({ id }));

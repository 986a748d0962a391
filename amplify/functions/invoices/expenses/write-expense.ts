import { berlinDay } from '#domain/days/berlin-time';
import { expenseInput } from '#domain/expenses/expense-input';
import { ALL } from '../../../data/rows';
import { deleteFiles } from '../../../shared/files';
import type { Operation } from '../../../shared/resolver';
import { openRecord, recordFields } from '../../../shared/save-record';
import { transact } from '../../../shared/transact';
import { RECEIPT_UPLOADS, receiptKey } from './receipt-keys';
import { keepReceipt } from './receipts';

export const saveExpense: Operation<'saveExpense'> = ({ input }, caller) =>
  transact(async (tx) => {
    const { stored, stamp } = await openRecord(tx, 'Expense', input, caller);
    const fields = recordFields(expenseInput(berlinDay(tx.now)), stored, input);
    const expense = { ...stored, ...fields, ...stamp, listKey: ALL };
    const { id, receiptId } = expense;
    if ((receiptId ?? null) === (stored?.receiptId ?? null)) return tx.put('Expense', expense);

    if (stored?.receiptId) tx.afterCommit(() => deleteFiles([receiptKey(stored)]));
    if (!receiptId) return tx.put('Expense', { ...expense, receiptType: null, receiptBytes: null });
    const receipt = await tx.once(id, () => keepReceipt(id, receiptId));
    tx.afterCommit(() => deleteFiles([RECEIPT_UPLOADS + receiptId]));
    return tx.put('Expense', { ...expense, ...receipt });
  });

export const deleteExpense: Operation<'deleteExpense'> = ({ id }) =>
  transact(async (tx) => {
    const stored = await tx.get('Expense', id);
    if (!stored) return true;
    if (stored.receiptId) tx.afterCommit(() => deleteFiles([receiptKey(stored)]));
    await tx.delete('Expense', id);
    return true;
  });

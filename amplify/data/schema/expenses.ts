import { a } from '@aws-amplify/backend';
import { EXPENSE_CATEGORY_LABELS } from '#domain/expenses/expense-values';
import { keysOf } from '#domain/keys-of';
import { adminCalls, adminReads, READ_ONLY } from '../rights';
import { servedBy } from '../served-by';

const optionalFields = () => ({
  vatAmount: a.float(),
  sharePercent: a.float(),
  isRefund: a.boolean(),
  /** From `requestReceiptUpload`. */
  receiptId: a.string(),
});

export const expenseSchema = {
  ExpenseCategory: a.enum(keysOf(EXPENSE_CATEGORY_LABELS)),

  Expense: a
    .model({
      ...optionalFields(),
      paidOn: a.date().required(),
      description: a.string().required(),
      category: a.ref('ExpenseCategory').required(),
      amount: a.float().required(),
      receiptType: a.string(),
      receiptBytes: a.integer(),
      listKey: a.string().required(),
      version: a.integer().required(),
      createdBy: a.string(),
    })
    .secondaryIndexes((index) => [
      index('listKey').sortKeys(['paidOn']).name('byDate').queryField('expensesByDate'),
    ])
    .disableOperations([...READ_ONLY, 'list'])
    .authorization(adminReads),

  SaveExpense: a.customType({
    ...optionalFields(),
    id: a.id(),
    version: a.integer(),
    requestId: a.string(),
    paidOn: a.date(),
    description: a.string(),
    category: a.ref('ExpenseCategory'),
    amount: a.float(),
  }),

  ReceiptUpload: a.customType({ receiptId: a.string().required(), url: a.string().required() }),

  saveExpense: a
    .mutation()
    .arguments({ input: a.ref('SaveExpense').required() })
    .returns(a.ref('Expense'))
    .authorization(adminCalls)
    .handler(servedBy('invoices')),

  deleteExpense: a
    .mutation()
    .arguments({ id: a.id().required() })
    .returns(a.boolean())
    .authorization(adminCalls)
    .handler(servedBy('invoices')),

  /** An address to PUT a file of exactly this size to. */
  requestReceiptUpload: a
    .mutation()
    .arguments({ size: a.integer().required() })
    .returns(a.ref('ReceiptUpload'))
    .authorization(adminCalls)
    .handler(servedBy('invoices')),

  /** A short-lived address of this expense's receipt. */
  getReceiptFile: a
    .query()
    .arguments({ id: a.id().required() })
    .returns(a.string())
    .authorization(adminCalls)
    .handler(servedBy('invoices')),
};

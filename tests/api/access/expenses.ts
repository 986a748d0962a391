export default {
  getExpense: 'admin',
  expensesByDate: 'admin',
  saveExpense: 'admin',
  deleteExpense: 'admin',
  requestReceiptUpload: 'admin',
  getReceiptFile: 'admin',
};

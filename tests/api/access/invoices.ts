export default {
  getInvoice: 'staff',
  listInvoices: 'staff',
  invoicesByBooking: 'staff',
  getInvoiceFile: 'staff',
  issueInvoice: 'admin',
  sendInvoice: 'admin',
};

export default {
  exportKeptCommunications: 'admin',
  deleteKeptCommunications: 'admin',
  getExpiredInvoiceYears: 'admin',
  settleExpiredInvoices: 'admin',
};

export default {
  exportKeptCommunications: 'admin',
  deleteKeptCommunications: 'admin',
  settleExpiredInvoices: 'admin',
};

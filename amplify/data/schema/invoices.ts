export const invoiceSchema = {};

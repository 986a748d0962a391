export const InvoicingTab = () => null;

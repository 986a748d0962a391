export const INVOICE_KIND_LABELS = {
  INVOICE: 'Rechnung',
  REVERSAL: 'Stornorechnung',
  CANCELLATION_FEE: 'Stornogebühr-Abrechnung',
} as const;
export type InvoiceKind = keyof typeof INVOICE_KIND_LABELS;

export const TAX_MODE_LABELS = {
  SMALL_BUSINESS: 'Kleinunternehmer (§ 19 UStG)',
  STANDARD: 'Regelbesteuerung',
} as const;
export type TaxMode = keyof typeof TAX_MODE_LABELS;

export const PAYMENT_STATUS_LABELS = {
  UNPAID: 'Unbezahlt',
  PARTIAL: 'Anzahlung erhalten',
  PAID: 'Bezahlt',
  REFUNDED: 'Rückerstattet',
} as const;
export type PaymentStatus = keyof typeof PAYMENT_STATUS_LABELS;

export const PAYMENT_KIND_LABELS = {
  DEPOSIT: 'Anzahlung',
  FINAL: 'Restzahlung',
  OTHER: 'Weitere Zahlung',
  RESORT_TAX: 'Gästebeitrag',
  REFUND: 'Erstattung',
} as const;
export type PaymentKind = keyof typeof PAYMENT_KIND_LABELS;

export const PAYMENT_METHOD_LABELS = {
  BANK_TRANSFER: 'Überweisung',
  CREDIT_CARD: 'Kreditkarte',
  PAYPAL: 'PayPal',
  CASH: 'Bar',
  OTHER: 'Sonstiges',
} as const;
export type PaymentMethod = keyof typeof PAYMENT_METHOD_LABELS;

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
  RESORT_TAX_REFUND: 'Erstattung des Gästebeitrags',
} as const;
export type PaymentKind = keyof typeof PAYMENT_KIND_LABELS;

/** What a guest pays for the stay itself. */
export const STAY_PAYMENTS: readonly PaymentKind[] = ['DEPOSIT', 'FINAL', 'OTHER'];

export const isRefund = (kind: PaymentKind): boolean =>
  kind === 'REFUND' || kind === 'RESORT_TAX_REFUND';

export const PAYMENT_METHOD_LABELS = {
  BANK_TRANSFER: 'Überweisung',
  CREDIT_CARD: 'Kreditkarte',
  PAYPAL: 'PayPal',
  CASH: 'Bar',
  OTHER: 'Sonstiges',
} as const;
export type PaymentMethod = keyof typeof PAYMENT_METHOD_LABELS;

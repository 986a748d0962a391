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
  PAYOUT: 'Auszahlung des Portals',
  EXTRAS: 'Zahlung für Extras',
  EXTRAS_REFUND: 'Erstattung für Extras',
} as const;
export type PaymentKind = keyof typeof PAYMENT_KIND_LABELS;

/** What comes in for the stay itself. */
export const STAY_PAYMENTS: readonly PaymentKind[] = [
  'DEPOSIT',
  'FINAL',
  'OTHER',
  'PAYOUT',
  'EXTRAS',
];

/** They keep the portal's money apart from the guest's, which only a portal's booking needs. */
export const PORTAL_KINDS: readonly PaymentKind[] = ['PAYOUT', 'EXTRAS', 'EXTRAS_REFUND'];

export const REFUNDS: readonly PaymentKind[] = ['REFUND', 'EXTRAS_REFUND', 'RESORT_TAX_REFUND'];

export const isRefund = (kind: PaymentKind): boolean => REFUNDS.includes(kind);

export const PAYMENT_METHOD_LABELS = {
  BANK_TRANSFER: 'Überweisung',
  CREDIT_CARD: 'Kreditkarte',
  PAYPAL: 'PayPal',
  CASH: 'Bar',
  OTHER: 'Sonstiges',
} as const;
export type PaymentMethod = keyof typeof PAYMENT_METHOD_LABELS;

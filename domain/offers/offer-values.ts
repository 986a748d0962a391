/** How an offer ended. One that has no outcome is open until its booking's `holdUntil`. */
export const OFFER_OUTCOME_LABELS = {
  ACCEPTED: 'Vom Gast angenommen',
  ACCEPTED_BY_PHONE: 'Zusage von Ihnen eingetragen',
  DECLINED: 'Vom Gast abgelehnt',
  WITHDRAWN: 'Zurückgezogen',
} as const;
export type OfferOutcome = keyof typeof OFFER_OUTCOME_LABELS;

/** What the guest's page is about at the moment. */
export const GUEST_STAGES = [
  'OFFERED',
  'EXPIRED',
  'DECLINED',
  'WITHDRAWN',
  'PENDING',
  'BOOKED',
  'CANCELLED',
] as const;
export type GuestStage = (typeof GUEST_STAGES)[number];

export const LINK_ACTIONS = ['CREATE', 'MAIL', 'RENEW', 'REVOKE'] as const;

export const OFFER_DAYS = { usual: 3, most: 30 } as const;
export const PAGE_OPEN_DAYS_AFTER_DEPARTURE = 90;
export const MAX_ORDER_QUANTITY = 20;

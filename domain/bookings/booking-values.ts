export const BOOKING_STATUS_LABELS = {
  PENDING: 'Ausstehend',
  CONFIRMED: 'Bestätigt',
  CANCELLED: 'Storniert',
  COMPLETED: 'Abgeschlossen',
  NO_SHOW: 'Nicht erschienen',
} as const;
export type BookingStatus = keyof typeof BOOKING_STATUS_LABELS;

/** The guests are coming or have come. */
export const isFirm = ({ status }: { status: string }): boolean =>
  status === 'CONFIRMED' || status === 'COMPLETED';

export const BOOKING_SOURCE_LABELS = {
  DIRECT: 'Direktbuchung',
  EMAIL: 'E-Mail Anfrage',
  PHONE: 'Telefon',
  CONTACT_FORM: 'Kontaktformular',
  BOOKING_COM: 'Booking.com',
  AIRBNB: 'Airbnb',
  BOOKING_PLATFORM: 'Anderes Portal',
} as const;
export type BookingSource = keyof typeof BOOKING_SOURCE_LABELS;

export const PORTAL_SOURCES = ['BOOKING_COM', 'AIRBNB', 'BOOKING_PLATFORM'] as const;
export type PortalSource = (typeof PORTAL_SOURCES)[number];

/** A portal sets its own deadlines and often collects the money, so ours must not be asked for. */
export const isFromPortal = ({ source }: { source?: BookingSource | null }): boolean =>
  PORTAL_SOURCES.some((portal) => portal === source);

/** As it reads after "über". Undefined for a direct booking. */
export function portalName({ source }: { source?: BookingSource }): string | undefined {
  if (!source || !isFromPortal({ source })) return undefined;
  return source === 'BOOKING_PLATFORM' ? 'Ihr Buchungsportal' : BOOKING_SOURCE_LABELS[source];
}

export const BLACKOUT_REASON_LABELS = {
  MAINTENANCE: 'Wartung',
  PERSONAL_USE: 'Private Nutzung',
  RENOVATION: 'Renovierung',
  HOLIDAY: 'Urlaub/Feiertag',
  OTHER: 'Sonstiges',
} as const;

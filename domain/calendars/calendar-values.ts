export const IMPORTED_STAY_KIND_LABELS = {
  /** The portal says that a guest has booked. */
  RESERVATION: 'Buchung im Portal',
  /** A guest or a closure: the portal does not say. It counts as a guest. */
  UNLABELLED: 'Belegt',
  /** The portal says that nobody has booked. */
  BLOCK: 'Sperre im Portal',
  /** Repeats something that is on record already. */
  ECHO: 'Gespiegelt',
} as const;
export type ImportedStayKind = keyof typeof IMPORTED_STAY_KIND_LABELS;

export const FEED_LIMITS = {
  feeds: 10,
  name: 40,
  address: 2000,
  megabytes: 5,
  seconds: 10,
  /** For reading one file, and for comparing it with what is on record. */
  workMs: 3000,
  events: 5000,
  /** Exceptions and single dates of all series. */
  listedDates: 20_000,
  redirects: 5,
  /** One apartment cannot have more, and a year's occupancy must fit one record. */
  staysPerYear: 400,
  /** A record takes 400 kB. The rest of a year's is kept for our own bookings. */
  occupancyBytes: 300_000,
} as const;

/** The id of the export with names. Every other export has the id of its portal's feed. */
export const HOSTS_EXPORT = 'hosts';

/** Ends the id of every event that we export. */
export const OWN_UID_SUFFIX = '@luettje-koje';

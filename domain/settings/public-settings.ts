export const SEASON_RULES = ['ARRIVAL', 'PER_NIGHT'] as const;
export type SeasonRule = (typeof SEASON_RULES)[number];

/** From `fromDays` days before arrival and earlier, cancelling costs `percent`. */
export interface CancellationStep {
  fromDays: number;
  percent: number;
}

export const earliestFirst = (scale: readonly CancellationStep[]) =>
  [...scale].sort((a, b) => b.fromDays - a.fromDays);

/**
 * What the public site shows, by `settingKey` of `BookingConfig`. Anyone can read these.
 * Times are `HH:MM`, amounts are euros, and days of the year are `MM-DD`.
 */
export interface PublicSettings {
  sameDayTurnover: {
    allowSameDayTurnover: boolean;
    checkoutTime: string;
    checkinTime: string;
    cleaningTimeMinutes: number;
  };
  stay: {
    seasonRule: SeasonRule;
    /** Guests whom the nightly rate includes. */
    includedGuests: number;
    /** Further guests pay from this age, and count as adults from `adultFromAge`. */
    childFromAge: number;
    adultFromAge: number;
    quietFrom: string;
    quietUntil: string;
    replyWithinHours: number;
  };
  priceRules: {
    /** A stay that fills a gap of at most so many nights is free of the stay rules. 0 is off. */
    gapNights: number;
    lengthDiscounts: { fromNights: number; percent: number }[];
    returningPercent: number;
  };
  instantBooking: { enabled: boolean; leadDays: number };
  payment: { depositPercent: number; depositDueDays: number; balanceDueDays: number };
  cancellation: { scale: CancellationStep[] };
  resortTax: {
    fromAge: number;
    highRate: number;
    lowRate: number;
    highFrom: string;
    highUntil: string;
    /** New rates, each for the nights from its day on, the earliest first. */
    changes?: { from: string; highRate: number; lowRate: number }[] | null;
  };
  /** Empty until the hosts fill them in. */
  hosts: {
    names: string;
    street: string;
    postalCode: string;
    city: string;
    email: string;
    phone: string;
    phoneHours: string;
    vatId: string;
    socialUrl: string;
    hospitalName: string;
    hospitalPhone: string;
  };
  /** Which optional processing is on, for the privacy page. */
  processing: { push: boolean; pushWithGuestDetails: boolean };
}

export const DEFAULT_SETTINGS: PublicSettings = {
  sameDayTurnover: {
    allowSameDayTurnover: false,
    checkoutTime: '11:00',
    checkinTime: '15:00',
    cleaningTimeMinutes: 120,
  },
  stay: {
    seasonRule: 'ARRIVAL',
    includedGuests: 2,
    childFromAge: 4,
    adultFromAge: 14,
    quietFrom: '22:00',
    quietUntil: '07:00',
    replyWithinHours: 24,
  },
  priceRules: { gapNights: 0, lengthDiscounts: [], returningPercent: 0 },
  instantBooking: { enabled: false, leadDays: 2 },
  payment: { depositPercent: 30, depositDueDays: 7, balanceDueDays: 30 },
  cancellation: {
    scale: [
      { fromDays: 60, percent: 0 },
      { fromDays: 30, percent: 50 },
      { fromDays: 14, percent: 80 },
      { fromDays: 0, percent: 100 },
    ],
  },
  resortTax: { fromAge: 14, highRate: 3.5, lowRate: 1.8, highFrom: '03-15', highUntil: '10-31' },
  hosts: {
    names: '',
    street: '',
    postalCode: '',
    city: '',
    email: '',
    phone: '',
    phoneHours: 'Montag bis Freitag, 9 bis 18 Uhr',
    vatId: '',
    socialUrl: '',
    hospitalName: '',
    hospitalPhone: '',
  },
  processing: { push: false, pushWithGuestDetails: false },
};

export interface StoredSetting {
  settingKey: string;
  /** JSON text. */
  settingValue: string;
}

/** Stored values over the defaults, so that a field added later needs no migration. */
export function withStored<T extends object>(defaults: T, settingValue: string | undefined): T {
  return settingValue ? { ...defaults, ...(JSON.parse(settingValue) as Partial<T>) } : defaults;
}

export function readPublicSettings(rows: readonly StoredSetting[]): PublicSettings {
  const entries = Object.entries(DEFAULT_SETTINGS).map(([key, defaults]: [string, object]) => [
    key,
    withStored(defaults, rows.find((row) => row.settingKey === key)?.settingValue),
  ]);
  return Object.fromEntries(entries) as PublicSettings;
}

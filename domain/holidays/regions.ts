/** By their codes at OpenHolidays. */
export const HOLIDAY_REGIONS = {
  'DE-NW': 'Nordrhein-Westfalen',
  'DE-NI': 'Niedersachsen',
  'NL-NO': 'Niederlande Nord',
  'NL-MI': 'Niederlande Mitte',
  'NL-ZU': 'Niederlande Süd',
  'DE-BW': 'Baden-Württemberg',
  'DE-BY': 'Bayern',
  'DE-BE': 'Berlin',
  'DE-BB': 'Brandenburg',
  'DE-HB': 'Bremen',
  'DE-HH': 'Hamburg',
  'DE-HE': 'Hessen',
  'DE-MV': 'Mecklenburg-Vorpommern',
  'DE-RP': 'Rheinland-Pfalz',
  'DE-SL': 'Saarland',
  'DE-SN': 'Sachsen',
  'DE-ST': 'Sachsen-Anhalt',
  'DE-SH': 'Schleswig-Holstein',
  'DE-TH': 'Thüringen',
} as const;

export type HolidayRegion = keyof typeof HOLIDAY_REGIONS;

const CHOSEN_AT_FIRST: readonly string[] = ['DE-NW', 'DE-NI'] satisfies HolidayRegion[];

export const isChosen = (region: HolidayRegion, stored?: { isChosen?: boolean | null }): boolean =>
  stored?.isChosen ?? CHOSEN_AT_FIRST.includes(region);

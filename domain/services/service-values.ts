export const SERVICE_UNITS = [
  'pro Person/Tag',
  'pro Stück',
  'pro Portion',
  'pro Set',
  'einmalig',
] as const;

/** Decides the VAT rate on an invoice. A breakfast at one price is split into food and drinks. */
export const TAX_CLASS_LABELS = {
  LODGING: 'Beherbergung (auch Wäsche und Reinigung)',
  FOOD: 'Speisen',
  BREAKFAST: 'Frühstück mit Getränken',
  STANDARD: 'Getränke und sonstige Leistungen',
} as const;
export type TaxClass = keyof typeof TAX_CLASS_LABELS;

export const isFood = ({ taxClass }: { taxClass?: string | null }): boolean =>
  taxClass === 'FOOD' || taxClass === 'BREAKFAST';

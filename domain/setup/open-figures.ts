import { STANDARD_SURCHARGE_EUROS } from '../tariffs/standard-tariffs';
import { DEFAULT_SETTINGS, type PublicSettings } from '../settings/public-settings';
import type { SetupProgress } from './setup-progress';

type SettingChange = {
  [Key in keyof PublicSettings]: { settingKey: Key; value: Partial<PublicSettings[Key]> };
}[keyof PublicSettings];

export type Reading = { label: string } & (SettingChange | { surchargeEuros: number });

export interface OpenFigure {
  id: keyof SetupProgress;
  question: string;
  /** The first is the default. */
  readings: readonly [Reading, Reading];
}

/** Figures that the hosts' earlier texts gave in two ways, or not at all. They stay open until one is picked. */
export const OPEN_FIGURES: readonly OpenFigure[] = [
  {
    id: 'checkout',
    question: 'Bis wann ist Check-out?',
    readings: [
      { label: '11:00 Uhr', settingKey: 'sameDayTurnover', value: { checkoutTime: '11:00' } },
      { label: '10:00 Uhr', settingKey: 'sameDayTurnover', value: { checkoutTime: '10:00' } },
    ],
  },
  {
    id: 'shortStaySurcharge',
    question: 'Wie hoch ist der Kurzaufenthaltszuschlag pro Nacht?',
    readings: [
      { label: `${STANDARD_SURCHARGE_EUROS} €`, surchargeEuros: STANDARD_SURCHARGE_EUROS },
      { label: '20 €', surchargeEuros: 20 },
    ],
  },
  {
    id: 'depositDue',
    question: 'Wann ist die Anzahlung fällig?',
    readings: [
      { label: '7 Tage nach Bestätigung', settingKey: 'payment', value: { depositDueDays: 7 } },
      { label: '3 Tage nach Buchung', settingKey: 'payment', value: { depositDueDays: 3 } },
    ],
  },
  {
    id: 'balanceDue',
    question: 'Wann ist die Restzahlung fällig?',
    readings: [
      { label: '30 Tage vor Anreise', settingKey: 'payment', value: { balanceDueDays: 30 } },
      { label: '4 Wochen vor Anreise', settingKey: 'payment', value: { balanceDueDays: 28 } },
    ],
  },
  {
    id: 'cancellation',
    question: 'Bis wann ist die Stornierung kostenlos?',
    readings: [
      {
        label: '60 Tage vorher, dann 50 / 80 / 100 %',
        settingKey: 'cancellation',
        value: DEFAULT_SETTINGS.cancellation,
      },
      {
        label: '30 Tage vorher, dann 80 / 100 %',
        settingKey: 'cancellation',
        value: {
          scale: [
            { fromDays: 30, percent: 0 },
            { fromDays: 14, percent: 80 },
            { fromDays: 0, percent: 100 },
          ],
        },
      },
    ],
  },
  {
    id: 'seasonRule',
    question: 'Gäste reisen Ende Juni an und bleiben bis in den Juli. Welcher Preis gilt?',
    readings: [
      { label: 'Der des Anreisetags', settingKey: 'stay', value: { seasonRule: 'ARRIVAL' } },
      {
        label: 'Der jeder einzelnen Nacht',
        settingKey: 'stay',
        value: { seasonRule: 'PER_NIGHT' },
      },
    ],
  },
];

/** Whether the settings already say what this reading says. */
export function isInEffect(
  reading: Reading,
  settings: PublicSettings,
  surchargeEuros?: number,
): boolean {
  if ('surchargeEuros' in reading) return reading.surchargeEuros === surchargeEuros;
  const current = settings[reading.settingKey];
  return JSON.stringify({ ...current, ...reading.value }) === JSON.stringify(current);
}

import type { SERVICE_UNITS, TaxClass } from './service-values';

interface ExampleItem {
  code: string;
  name: string;
  basePrice: number;
  unit: (typeof SERVICE_UNITS)[number];
  taxClass: TaxClass;
  description?: string;
  guestCanOrder?: boolean;
  orderDaysBefore?: number;
  orderByTime?: string;
  weekdays?: number[];
  servedFrom?: string;
  servedUntil?: string;
}

interface ExampleCategory {
  code: string;
  name: string;
  description: string;
  items: ExampleItem[];
}

const BY_THE_EVENING_BEFORE = { guestCanOrder: true, orderDaysBefore: 1, orderByTime: '18:00' };

const breakfastExtra = (code: string, name: string, basePrice: number): ExampleItem => ({
  ...BY_THE_EVENING_BEFORE,
  code,
  name,
  basePrice,
  unit: 'pro Portion',
  taxClass: 'FOOD',
  description: 'Zusätzlich zum Frühstück, nach Absprache.',
  servedFrom: '08:00',
  servedUntil: '11:00',
});

const linen = (code: string, name: string, basePrice: number): ExampleItem => ({
  code,
  name,
  basePrice,
  unit: 'pro Set',
  taxClass: 'LODGING',
  guestCanOrder: true,
  description: 'Für eine Person.',
});

/** Which item has which price is a guess, so guests cannot order these until the hosts allow it. */
const bedding = (code: string, name: string, basePrice: number): ExampleItem => ({
  ...linen(code, name, basePrice),
  guestCanOrder: false,
});

const supply = (code: string, name: string): ExampleItem => ({
  code,
  name,
  basePrice: 0.5,
  unit: 'pro Stück',
  taxClass: 'STANDARD',
  guestCanOrder: false,
});

/** Descriptions name no price and no time: those are shown from the fields. */
export const EXAMPLE_SERVICES: readonly ExampleCategory[] = [
  {
    code: 'BREAKFAST',
    name: 'Frühstück',
    description: 'Für einen Morgen ohne den Weg zum Bäcker.',
    items: [
      {
        ...BY_THE_EVENING_BEFORE,
        code: 'BREAKFAST_BASKET',
        name: 'Frühstückskorb',
        description: 'Wir bringen Ihnen den Korb, Sie frühstücken in aller Ruhe in der Wohnung.',
        basePrice: 12.5,
        unit: 'pro Person/Tag',
        taxClass: 'BREAKFAST',
        servedFrom: '08:00',
        servedUntil: '10:00',
      },
      {
        ...BY_THE_EVENING_BEFORE,
        code: 'BREAKFAST_DEICHBLICK',
        name: 'Deichblick-Frühstück',
        description: 'Das große Frühstück für Tage, die langsam beginnen dürfen.',
        basePrice: 25,
        unit: 'pro Person/Tag',
        taxClass: 'BREAKFAST',
        servedFrom: '08:30',
        servedUntil: '11:00',
      },
      breakfastExtra('BREAKFAST_EXTRA_SMALL', 'Kleines Frühstücks-Extra', 1),
      breakfastExtra('BREAKFAST_EXTRA_LARGE', 'Großes Frühstücks-Extra', 4),
    ],
  },
  {
    code: 'LEISURE',
    name: 'Genuss und Freizeit',
    description: 'Für den Tag am Deich und den Abend danach.',
    items: [
      {
        ...BY_THE_EVENING_BEFORE,
        code: 'FLAMMKUCHEN',
        name: 'Flammkuchen',
        description: 'Ein Abend, an dem Sie nicht selbst kochen müssen.',
        basePrice: 25,
        unit: 'pro Person/Tag',
        taxClass: 'FOOD',
        weekdays: [3, 4, 5, 6],
        servedFrom: '18:00',
        servedUntil: '20:00',
      },
      {
        code: 'BIKE',
        name: 'Leihfahrrad',
        description: 'Für Touren am Deich entlang.',
        basePrice: 5,
        unit: 'pro Person/Tag',
        taxClass: 'STANDARD',
        guestCanOrder: true,
      },
    ],
  },
  {
    code: 'HOUSEKEEPING',
    name: 'Wäsche und Haushalt',
    description: 'Frisches und Nachschub für längere Aufenthalte.',
    items: [
      {
        code: 'CLEANING',
        name: 'Zwischenreinigung',
        basePrice: 59,
        unit: 'einmalig',
        taxClass: 'LODGING',
        guestCanOrder: true,
      },
      linen('TOWEL_CHANGE', 'Handtuchwechsel', 5),
      {
        code: 'LOAN_TOWEL',
        name: 'Leihhandtuch',
        basePrice: 5,
        unit: 'pro Stück',
        taxClass: 'LODGING',
        guestCanOrder: true,
      },
      bedding('BEDDING_PILLOWCASE', 'Bettwäschewechsel: Kissenbezug', 5),
      bedding('BEDDING_DUVET_COVER', 'Bettwäschewechsel: Bettbezug', 10),
      bedding('BEDDING_SHEET', 'Bettwäschewechsel: Laken', 5),
      bedding('BEDDING_PROTECTOR', 'Bettwäschewechsel: Matratzenschoner', 5),
      supply('COFFEE_CAPSULE', 'Kaffeekapsel'),
      supply('DISHWASHER_TAB', 'Spülmaschinentab'),
    ],
  },
];

import { z } from 'zod';
import type { Day } from '../days/day';
import * as field from '../input/fields';
import { keysOf } from '../keys-of';
import type { SettingDefinition } from '../settings/setting-definition';
import { blankOr } from '../settings/setting-fields';
import { TAX_MODE_LABELS, type TaxMode } from './invoice-values';

export interface Invoicing {
  /** Null until the hosts choose: a guessed mode would make every invoice wrong. */
  taxMode: TaxMode | null;
  /** Stays that end before this day fall under the other mode. */
  taxModeSince: Day | null;
  taxNumber: string;
  reducedRate: number;
  standardRate: number;
  /** The share of a breakfast's price that is food rather than drink, in per cent. */
  breakfastFoodShare: number;
  closingNote: string;
}

function percent(label: string) {
  const message = `„${label}“ muss zwischen 0 und 100 liegen.`;
  return z.number(message).min(0, message).max(100, message);
}

export const INVOICING: SettingDefinition<Invoicing> = {
  key: 'invoicing',
  defaults: {
    taxMode: null,
    taxModeSince: null,
    taxNumber: '',
    reducedRate: 7,
    standardRate: 19,
    breakfastFoodShare: 70,
    closingNote: '',
  },
  schema: z.object({
    taxMode: z.enum(keysOf(TAX_MODE_LABELS)).nullable(),
    taxModeSince: field.day('Gilt seit').nullable(),
    taxNumber: blankOr(field.line('Steuernummer', 40)),
    reducedRate: percent('Ermäßigter Steuersatz'),
    standardRate: percent('Regelsteuersatz'),
    breakfastFoodShare: percent('Speisenanteil am Frühstück'),
    closingNote: blankOr(field.line('Schlusssatz', 300)),
  }),
};

export function taxModeOn(day: Day, { taxMode, taxModeSince }: Invoicing): TaxMode | null {
  if (!taxMode || !taxModeSince || day >= taxModeSince) return taxMode;
  return taxMode === 'STANDARD' ? 'SMALL_BUSINESS' : 'STANDARD';
}

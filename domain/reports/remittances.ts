import { z } from 'zod';
import { addDays, makeDay, type Day } from '../days/day';
import * as field from '../input/fields';
import type { SettingDefinition } from '../settings/setting-definition';

export interface Quarter {
  /** 2027-3 */
  key: string;
  name: string;
  from: Day;
  to: Day;
}

export const quartersOf = (year: number): Quarter[] =>
  [1, 2, 3, 4].map((n) => ({
    key: `${year}-${n}`,
    name: `${n}. Quartal ${year}`,
    from: makeDay(year, 3 * n - 2, 1),
    to: addDays(makeDay(year, 3 * n + 1, 1), -1),
  }));

/** The amount is kept, so that a later change of that quarter's bookings shows as a difference. */
export const remittanceSchema = z.object({
  paidOn: field.day('Abgeführt am'),
  amount: field.euros('Betrag'),
});
export type Remittance = z.output<typeof remittanceSchema>;

/** The resort tax that the hosts have passed on to the town, by quarter. */
export const REMITTANCES: SettingDefinition<{ quarters: Record<string, Remittance | null> }> = {
  key: 'resortTaxRemittances',
  defaults: { quarters: {} },
  schema: z.object({
    quarters: z.record(z.string().regex(/^\d{4}-[1-4]$/), remittanceSchema.nullable()),
  }),
};

import type { Parsed } from '../parsed';

const NUMBER = /^(?<sign>-?)(?<whole>[1-9]\d{0,2}(?:[. ]\d{3})+|\d*)(?:[.,](?<fraction>\d{0,2}))?$/;
/** What the number counts, such as "%" or "Nächte". */
const UNIT = /(?<=[\d.,]) ?(%|m2|\p{L}+\.?)$/u;
const UNIT_STEMS = [
  ['%', 'prozent'],
  ['nacht', 'nächte'],
  ['tag'],
  ['min'],
  ['jahr'],
  ['stunde', 'std', 'h'],
  ['m²', 'm2', 'qm', 'quadrat'],
];
const COUNTING = ['x', 'mal', 'stück', 'stk', 'pers', 'gast', 'gäste'];

/** "2 Wochen" in a field of days is not 2, so only the field's own unit is passed over. */
function isUnitOf(typed: string, unit: string | undefined): boolean {
  const fits = (word: string) => (stem: string) => word.toLowerCase().startsWith(stem);
  if (!unit) return COUNTING.some(fits(typed));
  return (UNIT_STEMS.find((stems) => stems.some(fits(unit))) ?? [unit.toLowerCase()]).some(
    fits(typed),
  );
}

/** Reads a count or a percentage as Germans type it: 1.000, 12,5 %, 3 Nächte, 2x. */
export function parseNumber(
  typed: string,
  field: { decimal?: boolean; unit?: string },
): Parsed<number> {
  const text = typed
    .normalize('NFKC')
    .replace(/\s+/g, ' ')
    .trim()
    .replace(UNIT, (found, unit: string) => (isUnitOf(unit, field.unit) ? '' : found));
  const { sign = '', whole = '', fraction = '' } = NUMBER.exec(text)?.groups ?? {};
  const value = Number(`${sign}${whole.replace(/\D/g, '')}.${fraction}`);
  if (field.decimal ? Number.isFinite(value) : Number.isInteger(value)) return { ok: true, value };
  const wanted = field.decimal ? 'Zahl mit höchstens zwei Nachkommastellen' : 'ganze Zahl';
  return { ok: false, message: `Bitte geben Sie eine ${wanted} ein.` };
}

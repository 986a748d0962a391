/** An amount in whole cents. The API's price fields are euros; every sum is made in cents. */
export type Cents = number;

/** Rounds half away from zero, so that an amount and its reversal cancel out. */
export function roundCents(value: number): Cents {
  // Binary fractions put 1.005 × 100 just below 100.5; six places restore the decimal value.
  const rounded = Math.round(Number(Math.abs(value).toFixed(6)));
  return value < 0 && rounded > 0 ? -rounded : rounded;
}

/** A missing amount is nothing. */
export const toCents = (euros: number | null | undefined): Cents => roundCents((euros ?? 0) * 100);

export const toEuros = (cents: Cents): number => cents / 100;

export const percentOf = (cents: Cents, percent: number): Cents =>
  roundCents((cents * percent) / 100);

export const sum = (amounts: readonly number[]): number => amounts.reduce((a, b) => a + b, 0);

const euro = new Intl.NumberFormat('de-DE', { style: 'currency', currency: 'EUR' });

/** 1.234,50 € */
export const formatCents = (cents: Cents): string => euro.format(toEuros(cents));

export const formatEuros = (euros: number): string => formatCents(toCents(euros));

import { useEffect, useRef } from 'react';
import { useFormContext, useWatch } from 'react-hook-form';
import { toCents, toEuros } from '#domain/money/cents';

interface Rates {
  baseRatePerNight: number | null;
  shortStayRatePerNight: number | null;
}

/** Keeps the short-stay rate this surcharge above the base rate, until the host types another. */
export function FollowBaseRate({ surcharge }: { surcharge: number }) {
  const { control, getValues, setValue } = useFormContext<Rates>();
  const base = useWatch({ control, name: 'baseRatePerNight' });
  const suggested = useRef<number | null>(null);
  useEffect(() => {
    if ((getValues('shortStayRatePerNight') ?? null) !== suggested.current) return;
    suggested.current = base == null ? null : toEuros(toCents(base) + toCents(surcharge));
    setValue('shortStayRatePerNight', suggested.current);
  }, [base, surcharge, getValues, setValue]);
  return null;
}

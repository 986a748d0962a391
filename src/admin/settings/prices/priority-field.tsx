import { useEffect, useRef } from 'react';
import { useFormContext, useFormState, useWatch } from 'react-hook-form';
import type { Tariff } from '#domain/pricing/tariff';
import { outrankedBy, winningPriority } from '#domain/tariffs/coverage';
import { NEW_TARIFF } from '#domain/tariffs/tariff-input';
import { Notice, NumberField } from '#kit';
import styles from './price-calendar.module.css';

/** A new price gets the priority that its dates need, until the host types another. */
function useWinningPriority(others: readonly Tariff[], isNew: boolean) {
  const { getValues, setValue } = useFormContext<Tariff>();
  const { validFrom: from, validTo: to } = useWatch<Tariff>();
  const wanted = isNew && from && to ? winningPriority({ from, to }, others) : undefined;
  const suggested = useRef(NEW_TARIFF.priority);
  useEffect(() => {
    if (wanted === undefined || getValues('priority') !== suggested.current) return;
    suggested.current = wanted;
    setValue('priority', wanted);
  }, [wanted, getValues, setValue]);
}

/** A price below another's priority is saved and active, and still never charged. */
function Outranked({ others, isNew }: { others: readonly Tariff[]; isNew: boolean }) {
  const { name, validFrom, validTo, priority } = useWatch<Tariff>();
  if (!validFrom || !validTo) return null;
  const draft = { name: name ?? '', baseRatePerNight: 0, validFrom, validTo, priority };
  const winners = outrankedBy(draft, others).map(
    (other) => `„${other.name}“ (Priorität ${other.priority ?? 0})`,
  );
  if (winners.length === 0) return null;
  return (
    <Notice tone={isNew ? 'warning' : 'info'}>
      An gemeinsamen Tagen gilt nicht dieser Preis, sondern {[...new Set(winners)].join(', ')}. Soll
      er vorgehen, geben Sie ihm unter „Für Fortgeschrittene“ eine höhere Priorität.
    </Notice>
  );
}

export function PriorityField({ others, isNew }: { others: readonly Tariff[]; isNew: boolean }) {
  useWinningPriority(others, isNew);
  const { errors } = useFormState<Tariff>({ name: 'priority' });
  const details = useRef<HTMLDetailsElement>(null);
  useEffect(() => {
    if (errors.priority && details.current) details.current.open = true;
  }, [errors.priority]);
  return (
    <>
      <Outranked {...{ others, isNew }} />
      <details ref={details} className={styles.expert}>
        <summary>Für Fortgeschrittene</summary>
        <NumberField
          name="priority"
          label="Priorität"
          hint="0 bis 100. Überschneiden sich zwei Preise, gilt der mit der höheren."
        />
      </details>
    </>
  );
}

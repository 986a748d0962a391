import { TextField as BaseTextField } from '@aws-amplify/ui-react';
import { CalendarDays } from 'lucide-react';
import { useEffect, useState, type ReactNode } from 'react';
import { useFormContext } from 'react-hook-form';
import type { Day } from '#domain/days/day';
import { formatDay } from '#domain/days/format-day';
import { parseDay } from '#domain/days/parse-day';
import { parseNumber } from '#domain/input/parse-number';
import { toEuros } from '#domain/money/cents';
import { parseAmount } from '#domain/money/parse-amount';
import type { Parsed } from '#domain/parsed';
import { currentDay } from './current-day';
import styles from './parsed-fields.module.css';
import { useField, type FieldProps } from './use-field';
import { unreadableFields } from './use-zod-form';

interface ParsedFieldProps<Value> extends FieldProps {
  parse: (text: string) => Parsed<Value>;
  format: (value: Value) => string;
  placeholder?: string;
  inputMode?: 'decimal' | 'numeric';
  unit?: string;
  renderEnd?: (value: Value | null, setValue: (value: Value | null) => void) => ReactNode;
}

/** Shows text as it is typed, while the form holds what it means: null if empty or unreadable. */
function ParsedField<Value>(props: ParsedFieldProps<Value>) {
  const { name, parse, format, placeholder, inputMode, unit, renderEnd } = props;
  const {
    value = null,
    setValue,
    control,
  } = useField<Value>(props, (shown) => [format(shown), unit].join(' ').trim());
  const unreadable = unreadableFields(useFormContext().control);
  const [draft, setDraft] = useState<{ text: string; value: Value | null; problem?: string }>();
  // A value set from outside, by a calendar for one, replaces what was typed.
  if (draft && draft.value !== value) setDraft(undefined);
  const [left, setLeft] = useState(false);
  const problem = draft?.problem;

  useEffect(() => {
    if (problem) unreadable?.set(name, problem);
    return () => void unreadable?.delete(name);
  }, [unreadable, name, problem]);

  function type(text: string) {
    const parsed = text.trim() === '' ? undefined : parse(text);
    const next = parsed?.ok ? parsed.value : null;
    if (parsed?.ok !== false) unreadable?.delete(name);
    setLeft(false);
    setDraft({ text, value: next, problem: parsed?.ok === false ? parsed.message : undefined });
    setValue(next);
  }

  function pick(picked: Value | null) {
    unreadable?.delete(name);
    setValue(picked);
  }

  const message = (left && problem) || control.errorMessage;
  return (
    <BaseTextField
      {...control}
      {...{ placeholder, inputMode }}
      className={styles.field}
      autoComplete="off"
      hasError={Boolean(message)}
      errorMessage={message}
      innerEndComponent={
        unit ? <span className={styles.unit}>{unit}</span> : renderEnd?.(value, pick)
      }
      value={draft?.text ?? (value === null || value === '' ? '' : format(value))}
      onChange={(event) => type(event.target.value)}
      onBlur={() => {
        setLeft(true);
        if (!problem) setDraft(undefined);
        control.onBlur();
      }}
    />
  );
}

interface DayPickerProps {
  value: Day | null;
  disabled?: boolean;
  onPick: (day: Day | null) => void;
}

/**
 * The browser's own calendar, for a thumb. The keyboard types into the field instead. An unseen
 * date input lies over the icon, since iOS opens its calendar only for a tap on the input itself.
 */
function DayPicker({ value, disabled, onPick }: DayPickerProps) {
  return (
    <span className={styles.picker}>
      <CalendarDays size={18} aria-hidden />
      <input
        type="date"
        title="Kalender öffnen"
        tabIndex={-1}
        disabled={disabled}
        value={value ?? ''}
        onClick={({ currentTarget }) => currentTarget.showPicker()}
        onChange={(event) => onPick(event.target.value || null)}
      />
    </span>
  );
}

export function DayField(props: FieldProps) {
  return (
    <ParsedField<Day>
      {...props}
      parse={(text) => parseDay(text, currentDay())}
      format={formatDay}
      placeholder="TT.MM.JJJJ"
      renderEnd={(value, pick) => (
        <DayPicker value={value} disabled={props.disabled} onPick={pick} />
      )}
    />
  );
}

const twoDecimals = new Intl.NumberFormat('de-DE', { minimumFractionDigits: 2 });

function parseEuros(text: string): Parsed<number> {
  const parsed = parseAmount(text);
  return parsed.ok ? { ok: true, value: toEuros(parsed.value) } : parsed;
}

/** The value is in euros, as in the API, or with `cents` in cents. */
export function AmountField(props: FieldProps & { cents?: boolean; placeholder?: string }) {
  return (
    <ParsedField<number>
      {...props}
      parse={props.cents ? parseAmount : parseEuros}
      format={(value) => twoDecimals.format(props.cents ? toEuros(value) : value)}
      inputMode="decimal"
      unit="€"
    />
  );
}

interface NumberFieldProps extends FieldProps {
  decimal?: boolean;
  unit?: string;
  placeholder?: string;
}

export function NumberField({ decimal = false, ...props }: NumberFieldProps) {
  return (
    <ParsedField<number>
      {...props}
      parse={(text) => parseNumber(text, { decimal, unit: props.unit })}
      format={(value) => String(value).replace('.', ',')}
      inputMode={decimal ? 'decimal' : 'numeric'}
    />
  );
}

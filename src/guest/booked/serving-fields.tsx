import { LIMITS } from '#domain/limits';
import type { GuestMenuItem } from '#domain/offers/guest-page';
import { DIET_LABEL } from '#domain/services/serving';
import { clockText } from '#domain/texts/wording';
import { SelectField, TextField } from '#ui/fields';
import { Small } from '../parts/card';

export interface Serving {
  serviceTime: string;
  dietNote: string;
}

interface ServingFieldsProps {
  item: GuestMenuItem;
  value: Serving;
  onChange: (value: Serving) => void;
}

export function ServingFields({ item, value, onChange }: ServingFieldsProps) {
  // The hosts may have agreed on a time outside the usual ones.
  const times = [...new Set([...item.times, value.serviceTime])].filter(Boolean).sort();
  return (
    <>
      {times.length > 0 && (
        <SelectField
          label="Uhrzeit"
          name="serviceTime"
          value={value.serviceTime}
          onChange={({ target }) => onChange({ ...value, serviceTime: target.value })}
        >
          <option value="">Keine bestimmte</option>
          {times.map((time) => (
            <option key={time} value={time}>
              {clockText(time)}
            </option>
          ))}
        </SelectField>
      )}
      {item.isFood && (
        <>
          <TextField
            label={DIET_LABEL}
            name="dietNote"
            maxLength={LIMITS.subject}
            value={value.dietNote}
            onChange={({ target }) => onChange({ ...value, dietNote: target.value })}
          />
          <Small>
            Freiwillig. Mit Ihrer Angabe willigen Sie ein, dass wir sie für die Zubereitung
            speichern.
          </Small>
        </>
      )}
    </>
  );
}

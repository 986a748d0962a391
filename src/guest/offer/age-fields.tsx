import { useState } from 'react';
import { LIMITS } from '#domain/limits';
import type { GuestPage } from '#domain/offers/guest-page';
import { countText } from '#domain/texts/wording';
import { FieldRow, SelectField } from '#ui/fields';
import { useUnsavedInput } from '#ui/unsaved-input';

const AGES = Array.from({ length: LIMITS.childAge + 1 }, (_, age) => age);

interface AgeFieldsProps {
  page: GuestPage;
  onChange: (childAges: number[]) => void;
}

/** One choice for each companion; whoever books is an adult. */
export function AgeFields({ page: { numberOfGuests, childAges }, onChange }: AgeFieldsProps) {
  const companions = numberOfGuests - 1;
  const [choices, setChoices] = useState(() =>
    [...Array<string>(companions).fill(''), ...childAges.map(String)].slice(-companions),
  );
  const [first] = useState(choices);
  useUnsavedInput(choices.join() !== first.join());

  function choose(index: number, value: string) {
    const next = choices.with(index, value);
    setChoices(next);
    onChange(next.filter(Boolean).map(Number));
  }

  return (
    <FieldRow tight>
      {choices.map((choice, index) => (
        <SelectField
          key={index}
          label={`Alter von Gast ${index + 2}`}
          name={`childAges.${index}`}
          value={choice}
          onChange={({ target }) => choose(index, target.value)}
        >
          <option value="">erwachsen</option>
          {AGES.map((age) => (
            <option key={age} value={age}>
              {age === 0 ? 'unter 1 Jahr' : countText(age, 'Jahr', 'Jahre')}
            </option>
          ))}
        </SelectField>
      ))}
    </FieldRow>
  );
}

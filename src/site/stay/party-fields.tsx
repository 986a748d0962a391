import { LIMITS } from '#domain/limits';
import { USUAL_GUESTS } from '#domain/stays/party';
import { countText } from '#domain/texts/wording';
import { FieldRow, SelectField } from '#ui/fields';
import type { PartyChoice } from './trip';

const upTo = (last: number) => Array.from({ length: last + 1 }, (_, number) => number);

interface PartyFieldsProps {
  value: PartyChoice;
  onChange: (party: PartyChoice) => void;
  /** Lets the number of guests stay open. */
  optional?: boolean;
  /** Shown at each age that is still open. */
  ageError?: string;
}

export function PartyFields({
  value: { guests, childAges },
  onChange,
  optional,
  ageError,
}: PartyFieldsProps) {
  // At least one guest is an adult.
  const change = (count: number | undefined, ages: PartyChoice['childAges']) =>
    onChange({ guests: count, childAges: ages.slice(0, (count ?? 1) - 1) });

  // Children named first bring the usual adults along, as the field beside them then shows.
  const changeChildren = (children: number) =>
    change(
      guests ?? Math.min(USUAL_GUESTS + children, LIMITS.bookingGuests),
      Array.from({ length: children }, (_, child) => childAges[child] ?? null),
    );

  return (
    <FieldRow tight>
      <SelectField
        label="Gäste"
        name="guestCount"
        value={guests ?? ''}
        onChange={({ target }) => change(Number(target.value) || undefined, childAges)}
      >
        {optional && <option value="">noch offen</option>}
        {upTo(LIMITS.bookingGuests)
          .slice(1)
          .map((count) => (
            <option key={count} value={count}>
              {countText(count, 'Person', 'Personen')}
            </option>
          ))}
      </SelectField>
      <SelectField
        label="davon Kinder"
        name="childCount"
        value={childAges.length}
        onChange={({ target }) => changeChildren(Number(target.value))}
      >
        {upTo((guests ?? LIMITS.bookingGuests) - 1).map((count) => (
          <option key={count} value={count}>
            {count || 'keine'}
          </option>
        ))}
      </SelectField>
      {childAges.map((age, child) => (
        <SelectField
          key={child}
          label={`Alter von Kind ${child + 1}`}
          name="childAges"
          value={age ?? ''}
          error={age === null ? ageError : undefined}
          onChange={({ target }) =>
            change(
              guests,
              childAges.map((old, other) => (other === child ? Number(target.value) : old)),
            )
          }
        >
          <option value="" disabled>
            bei Anreise
          </option>
          {upTo(LIMITS.childAge).map((years) => (
            <option key={years} value={years}>
              {years === 0 ? 'unter 1 Jahr' : countText(years, 'Jahr', 'Jahre')}
            </option>
          ))}
        </SelectField>
      ))}
    </FieldRow>
  );
}

import { keysOf } from '#domain/keys-of';
import { FIELDS, remap, type Field, type Mapping } from '#domain/moving-in/reading/fields';
import { isFilled, textOf } from '#domain/sheets/sheet';
import { columnOf, type Table } from '#domain/sheets/table';
import { FilterSelect, Muted, type Option } from '#kit';
import styles from './moving-in.module.css';

const OPTIONS: Option<Field | ''>[] = [
  { value: '', label: 'Nicht übernehmen' },
  ...keysOf(FIELDS).map((value) => ({ value, label: FIELDS[value][0] })),
];

interface ColumnChoicesProps {
  table: Table;
  mapping: Mapping;
  startsOpen: boolean;
  onChange: (mapping: Mapping) => void;
}

/** Each column that has content, with an example and what it is taken for. */
export function ColumnChoices({ table, mapping, startsOpen, onChange }: ColumnChoicesProps) {
  const columns = table.headings
    .map((heading, at) => ({
      at,
      heading: heading || `Spalte ${at + 1}`,
      example: textOf(columnOf(table, at).find(isFilled)),
    }))
    .filter(({ example }) => example);
  const used = columns.filter(({ at }) => mapping[at]);

  return (
    <details className={styles.columns} open={startsOpen}>
      <summary>
        Spalten prüfen ({used.length} von {columns.length} werden übernommen)
      </summary>
      <ul>
        {columns.map(({ at, heading, example }) => (
          <li key={at}>
            <div>
              <strong>{heading}</strong> <Muted>{example.slice(0, 60)}</Muted>
            </div>
            <FilterSelect
              name={`column-${at}`}
              label={`Bedeutung von „${heading}“`}
              options={OPTIONS}
              value={mapping[at] ?? ''}
              onChange={(field) => onChange(remap(mapping, at, field || undefined))}
            />
          </li>
        ))}
      </ul>
    </details>
  );
}

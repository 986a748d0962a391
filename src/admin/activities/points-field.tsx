import { Plus, X } from 'lucide-react';
import { useFormContext, useWatch } from 'react-hook-form';
import { Button, IconButton, Row, TextField, useFieldWording, type FieldProps } from '#kit';
import styles from './points-field.module.css';

/** A list of lines, added and removed one at a time. */
export function PointsField({ name, label }: FieldProps) {
  const { setValue, setFocus, clearErrors } = useFormContext();
  const points = useWatch<Record<string, string[]>>({ name }) as string[];
  useFieldWording(name, label);

  function change(next: string[]) {
    clearErrors(name);
    setValue(name, next, { shouldDirty: true });
  }

  function add() {
    change([...points, '']);
    // The new field exists only after the next paint.
    requestAnimationFrame(() => setFocus(`${name}.${points.length}`));
  }

  return (
    <fieldset className={styles.points}>
      <legend>{label}</legend>
      {points.map((_, index) => (
        <div key={index} className={styles.point}>
          <TextField name={`${name}.${index}`} label={`Punkt ${index + 1}`} labelHidden />
          <IconButton
            icon={X}
            label={`Punkt ${index + 1} entfernen`}
            onClick={() => change(points.toSpliced(index, 1))}
          />
        </div>
      ))}
      <Row>
        <Button small icon={Plus} onClick={add}>
          Punkt hinzufügen
        </Button>
      </Row>
    </fieldset>
  );
}

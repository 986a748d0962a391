import { useId } from 'react';
import choice from './choice-fields.module.css';
import { useConfirm } from './use-confirm';
import styles from './contested-fields.module.css';
import { differingParts } from './differing-parts';

interface ContestedField {
  path: string;
  label: string;
  typed: string;
  stored: string;
}

function Choice({ field, onChoose }: { field: ContestedField; onChoose: (own: boolean) => void }) {
  const id = useId();
  const [typed, stored] = differingParts(field.typed, field.stored);
  const sides = [
    { own: true, label: 'Ihre Eingabe', text: typed },
    { own: false, label: 'Inzwischen gespeichert', text: stored },
  ];
  return (
    <fieldset className={choice.group}>
      <legend>{field.label}</legend>
      {sides.map(({ own, label, text }) => (
        <div key={label}>
          <label className={choice.choice}>
            <input
              type="radio"
              name={id}
              defaultChecked={own}
              aria-describedby={`${id}-${String(own)}`}
              onChange={() => onChoose(own)}
            />
            {label}
          </label>
          <p id={`${id}-${String(own)}`} className={styles.value}>
            {text || <i>leer</i>}
          </p>
        </div>
      ))}
    </fieldset>
  );
}

/** Asks which value of each field holds. Gives the paths left as stored; nothing if called off. */
export function useContestedFields() {
  const confirm = useConfirm();
  return async (fields: readonly ContestedField[]): Promise<string[] | undefined> => {
    const yielded = new Set<string>();
    const agreed = await confirm({
      title: 'Was soll gelten?',
      confirmLabel: 'Auswahl speichern',
      cancelLabel: 'Weiter bearbeiten',
      message: (
        <>
          <p>
            Während Sie geschrieben haben, wurde hier etwas anderes gespeichert. Alle übrigen
            Änderungen bleiben erhalten.
          </p>
          {fields.map((field) => (
            <Choice
              key={field.path}
              field={field}
              onChoose={(own) => (own ? yielded.delete(field.path) : yielded.add(field.path))}
            />
          ))}
        </>
      ),
    });
    return agreed ? [...yielded] : undefined;
  };
}

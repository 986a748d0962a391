import { useDeferredValue, useRef } from 'react';
import { DEFAULT_TEXTS } from '#domain/texts/default-texts';
import { PLACEHOLDERS } from '#domain/texts/placeholders';
import { typedFigures } from '#domain/texts/text-input';
import type { TextPage } from '#domain/texts/text-pages';
import type { StoredText } from '#api/texts/texts';
import { alerts } from '#ui/alerts';
import {
  Badge,
  Button,
  Columns,
  FilterSelect,
  Form,
  Notice,
  Panel,
  TextAreaField,
  useAction,
} from '#kit';
import { TextPreview } from './text-preview';
import { useTextForm } from './use-text-form';

const SAVE_FAILED = 'Fehler beim Speichern des Textes';
const MARKS =
  '„## “ beginnt eine Überschrift, „- “ einen Listenpunkt. **So** wird fett, [so](https://…) ein Link.';

const PLACEHOLDER_OPTIONS = [
  { value: '', label: 'Platzhalter einfügen…' },
  ...Object.entries(PLACEHOLDERS).map(([name, { label }]) => ({ value: `{{${name}}}`, label })),
];

const BACK_TO_DEFAULT = {
  title: 'Zum mitgelieferten Text zurückkehren?',
  message: 'Ihre eigene Fassung dieser Seite wird dabei ersetzt.',
  confirmLabel: 'Zurücksetzen',
  danger: true,
};

const DISCARD = {
  title: 'Änderungen verwerfen?',
  confirmLabel: 'Verwerfen',
  cancelLabel: 'Weiter bearbeiten',
};

export function TextEditor({ page, stored }: { page: TextPage; stored: StoredText }) {
  const { form, body, isUnsaved, discard, store, restoreDefault } = useTextForm(page, stored);
  const { run, pending } = useAction();
  const frame = useRef<HTMLDivElement>(null);
  const previewed = useDeferredValue(body);
  const figures = typedFigures(previewed, DEFAULT_TEXTS[page]);

  function insert(placeholder: string) {
    const area = frame.current?.querySelector('textarea');
    if (!area) return;
    area.setRangeText(placeholder, area.selectionStart, area.selectionEnd, 'end');
    form.setValue('body', area.value, { shouldDirty: true });
    area.focus();
  }

  const reset = {
    confirm: BACK_TO_DEFAULT,
    errorPrefix: SAVE_FAILED,
    success: 'Es gilt wieder der mitgelieferte Text.',
  };
  const actions = (
    <>
      {isUnsaved && (
        <Button
          onClick={() => run(async () => discard(), { confirm: DISCARD, errorPrefix: SAVE_FAILED })}
        >
          Änderungen verwerfen
        </Button>
      )}
      {stored.body && (
        <Button pending={pending} onClick={() => run(restoreDefault, reset)}>
          Standardtext wiederherstellen
        </Button>
      )}
    </>
  );
  const state = isUnsaved ? (
    <Badge tone="warning">Nicht gespeichert</Badge>
  ) : (
    <Badge>{stored.body ? 'Eigene Fassung' : 'Standardtext'}</Badge>
  );

  return (
    <Columns wide>
      <Panel title="Bearbeiten" actions={state}>
        <Form
          form={form}
          unguarded
          errorPrefix={SAVE_FAILED}
          actions={actions}
          onSubmit={async (values) => {
            await store(values);
            alerts.success('Der Text ist veröffentlicht.');
          }}
        >
          <div ref={frame}>
            <TextAreaField name="body" label="Text" labelHidden rows={18} hint={MARKS} />
          </div>
          <FilterSelect
            name="placeholder"
            label="Platzhalter einfügen"
            options={PLACEHOLDER_OPTIONS}
            value=""
            onChange={insert}
          />
          {figures.length > 0 && (
            <Notice tone="warning">
              Fest eingetippte Angaben ({figures.slice(0, 5).join(', ')}) ändern sich nicht mit
              Ihren Einstellungen. Nehmen Sie einen Platzhalter, wo es einen gibt.
            </Notice>
          )}
        </Form>
      </Panel>
      <TextPreview template={previewed} />
    </Columns>
  );
}

import { useDeferredValue } from 'react';
import { DEFAULT_TEXTS } from '#domain/texts/default-texts';
import type { TextPage } from '#domain/texts/text-pages';
import type { StoredText } from '#api/texts/texts';
import { alerts } from '#ui/alerts';
import { Badge, Button, Columns, Form, Panel, useAction } from '#kit';
import { MarkedTextField } from './marked-text-field';
import { TextPreview } from './text-preview';
import { TypedFigures } from './typed-figures';
import { useTextForm } from './use-text-form';

const SAVE_FAILED = 'Fehler beim Speichern des Textes';
const HINT =
  'Schreiben Sie einfach los. Die Knöpfe unter dem Text gestalten, was Sie markiert haben.';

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
  const previewed = useDeferredValue(body);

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
          <MarkedTextField name="body" label="Text" kind="page" labelHidden rows={18} hint={HINT} />
          <TypedFigures text={previewed} defaultText={DEFAULT_TEXTS[page]} />
        </Form>
      </Panel>
      <TextPreview template={previewed} />
    </Columns>
  );
}

import { useWatch } from 'react-hook-form';
import { z } from 'zod';
import { webAddress } from '#domain/settings/setting-fields';
import { BLOCK_PAGES } from '#domain/site-content/registry';
import { FormDialog, SelectField, TextField, useZodForm } from '#kit';

const PAGES = BLOCK_PAGES.filter(
  ({ key }) => !['shared', 'single-page', 'not-found'].includes(key),
).map(({ path, label }) => ({ value: path, label }));

const schema = z
  .object({ page: z.string().nullable(), address: z.string() })
  .transform(({ page, address }, context) => {
    if (page) return { target: page };
    const { data, error } = webAddress('Internetadresse').safeParse(address);
    for (const { message } of error?.issues ?? [])
      context.addIssue({ code: 'custom', path: ['address'], message });
    return { target: data ?? '' };
  });

interface LinkDialogProps {
  onChoose: (target: string) => void;
  onClose: () => void;
}

export function LinkDialog({ onChoose, onClose }: LinkDialogProps) {
  const form = useZodForm(schema, { page: null, address: '' });
  const page = useWatch({ control: form.control, name: 'page' });
  return (
    <FormDialog
      title="Link einfügen"
      size="small"
      submitLabel="Einfügen"
      errorPrefix="Fehler beim Einfügen des Links"
      unguarded
      {...{ form, onClose }}
      onSubmit={({ target }) => onChoose(target)}
    >
      <SelectField name="page" label="Ziel" emptyLabel="Eine andere Website" options={PAGES} />
      {!page && <TextField name="address" label="Internetadresse" type="url" />}
    </FormDialog>
  );
}

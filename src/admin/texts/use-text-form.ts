import { useEffect, useEffectEvent } from 'react';
import { useWatch } from 'react-hook-form';
import { z } from 'zod';
import { DEFAULT_TEXTS } from '#domain/texts/default-texts';
import { textBody } from '#domain/texts/text-input';
import type { TextPage } from '#domain/texts/text-pages';
import { fetchSiteText, useSaveSiteText, type StoredText } from '#api/texts/texts';
import { warnOnUnload } from '#ui/unsaved-input';
import { usePageForm } from '#kit';

const schema = z.object({ body: textBody });

/** A long text is written while looking up settings, so it outlives its editor and needs no question. */
const drafts = new Map<TextPage, { body: string; before: StoredText; release: () => void }>();

export function useTextForm(page: TextPage, stored: StoredText) {
  const valuesOf = ({ body }: StoredText) => ({ body: body ?? DEFAULT_TEXTS[page] });
  const write = useSaveSiteText();
  const { form, before, save, rebase } = usePageForm(schema, {
    record: stored,
    valuesOf,
    load: () => fetchSiteText(page),
  });
  const body = useWatch({ control: form.control, name: 'body' });
  const isUnsaved = body !== valuesOf(before).body;

  const resume = useEffectEvent(() => {
    const draft = drafts.get(page);
    if (!draft) return;
    form.setValue('body', draft.body);
    rebase(draft.before, ['body']);
  });
  useEffect(() => resume(), []);

  useEffect(() => {
    drafts.get(page)?.release();
    if (isUnsaved) drafts.set(page, { body, before, release: warnOnUnload() });
    else drafts.delete(page);
  }, [page, body, before, isUnsaved]);

  const store = (values: { body: string }) =>
    save(values, ({ version }, merged) => write.mutateAsync({ ...merged, id: page, version }));

  /** The server takes the built-in text for "none of our own". */
  function restoreDefault() {
    form.setValue('body', DEFAULT_TEXTS[page], { shouldDirty: true });
    return store({ body: DEFAULT_TEXTS[page].trim() });
  }

  return { form, body, isUnsaved, discard: () => rebase(stored), store, restoreDefault };
}

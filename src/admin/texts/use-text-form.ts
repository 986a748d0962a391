import { useEffect, useRef } from 'react';
import { useWatch } from 'react-hook-form';
import { z } from 'zod';
import { DEFAULT_TEXTS } from '#domain/texts/default-texts';
import { textBody } from '#domain/texts/text-input';
import type { TextPage } from '#domain/texts/text-pages';
import { ApiError, hasCode } from '#api/api-error';
import { useSaveSiteText } from '#api/texts/texts';
import { useZodForm } from '#kit';

export interface StoredText {
  body?: string | null;
  version: number;
}

const schema = z.object({ body: textBody });

/** A long text is too much work to lose by looking up a setting, so it outlives its editor. */
const drafts = new Map<TextPage, { body: string; version?: number }>();

function warnOfDrafts(event: BeforeUnloadEvent) {
  if (drafts.size > 0) event.preventDefault();
}

export function useTextForm(page: TextPage, stored: StoredText) {
  const saved = stored.body ?? DEFAULT_TEXTS[page];
  const form = useZodForm(schema, { body: drafts.get(page)?.body ?? saved });
  const body = useWatch({ control: form.control, name: 'body' });
  const save = useSaveSiteText();
  const basis = useRef({ body: saved, version: (drafts.get(page) ?? stored).version });

  useEffect(() => {
    // Just after a save, what was loaded can be older than what is on screen.
    if (stored.version < (basis.current.version ?? 0)) return;
    const isUntouched = body === basis.current.body;
    if (isUntouched && body !== saved) form.setValue('body', saved);
    if (isUntouched || body === saved) {
      basis.current = { body: saved, version: stored.version };
      drafts.delete(page);
    } else {
      drafts.set(page, { body, version: basis.current.version });
      window.addEventListener('beforeunload', warnOfDrafts);
    }
  }, [page, body, saved, stored.version, form]);

  /** Null goes back to the built-in text. */
  async function store(text: string | null): Promise<void> {
    const sent = form.getValues('body');
    try {
      const result = await save.mutateAsync({
        id: page,
        body: text,
        version: basis.current.version,
      });
      basis.current = { body: result.body ?? DEFAULT_TEXTS[page], version: result.version };
      if (form.getValues('body') !== sent) return;
      drafts.delete(page);
      form.reset({ body: basis.current.body });
    } catch (error) {
      if (!hasCode(error, 'STALE')) throw error;
      basis.current.version = undefined;
      const message =
        'Jemand anderes hat diesen Text inzwischen geändert. Wenn Sie noch einmal speichern, gilt Ihre Fassung.';
      throw new ApiError('STALE', message, error);
    }
  }

  return {
    form,
    body,
    isUnsaved: body !== saved,
    discard: () => form.reset({ body: saved }),
    store,
  };
}

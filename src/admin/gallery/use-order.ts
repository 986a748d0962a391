import { useRef, useState } from 'react';
import { useSaveDisplayOrder, type ContentModel } from '#api/content/records';
import { alerts } from '#ui/alerts';
import { describeError } from '#kit';

/** Shows a new order at once, and the stored one again when it has been saved or has failed. */
export function useOrder<Item extends { id: string }>(
  model: ContentModel,
  stored: readonly Item[],
) {
  const save = useSaveDisplayOrder(model);
  const [unsaved, setUnsaved] = useState<string[]>();
  // One after the other, or an earlier move could overtake a later one.
  const saving = useRef<Promise<unknown>>(Promise.resolve());

  function reorder(ids: string[]) {
    setUnsaved(ids);
    saving.current = saving.current
      .then(() => save.mutateAsync(ids))
      .catch((error: unknown) =>
        alerts.error(describeError('Fehler beim Ändern der Reihenfolge', error)),
      )
      .finally(() => setUnsaved((latest) => (latest === ids ? undefined : latest)));
  }

  const items = unsaved
    ? stored.toSorted((a, b) => unsaved.indexOf(a.id) - unsaved.indexOf(b.id))
    : stored;
  return { items, reorder };
}

import { useState } from 'react';
import { useWatch } from 'react-hook-form';
import { z } from 'zod';
import { activityItemInput } from '#domain/activities/activity-input';
import { readPoints } from '#domain/activities/interesting-points';
import {
  fetchActivityItem,
  useSaveActivityItem,
  type ActivityItem,
} from '#api/activities/activities';
import { isStoredFrom, type OnProgress, type PreparedPicture } from '#api/content/upload';
import { useEditForm } from '#kit';
import type { PictureChoice } from './item-picture';

/** `picture` is the stored one's address, or the number of one chosen here. */
const schema = activityItemInput.extend({ picture: z.union([z.string(), z.number()]).nullable() });

/** The picture is a field like the others, so that it is merged and guarded with them. */
export function useItemForm(
  item: ActivityItem | undefined,
  place: { sectionId: string; displayOrder: number },
  onProgress: OnProgress,
) {
  const [chosen, setChosen] = useState<PreparedPicture[]>([]);
  const [isPreparing, setPreparing] = useState(false);
  const write = useSaveActivityItem(onProgress);

  function pictureOf({ s3Key, imageUrl }: ActivityItem) {
    const own = chosen.findIndex((picture) => isStoredFrom(picture, s3Key));
    return own >= 0 ? own : (s3Key ?? imageUrl ?? null);
  }

  const { form, save } = useEditForm(schema, {
    record: item,
    valuesOf: (stored) => ({
      ...stored,
      interestingPoints: readPoints(stored.interestingPoints),
      picture: pictureOf(stored),
    }),
    blank: { ...place, isActive: true, interestingPoints: [], picture: null },
    load: fetchActivityItem,
  });
  const picture = useWatch({ control: form.control, name: 'picture' });
  const prepared = (value: unknown) => (typeof value === 'number' ? chosen[value] : undefined);
  const choice: PictureChoice = prepared(picture) ?? (picture === null ? 'removed' : 'kept');

  function choose(next: PictureChoice) {
    setPreparing(next === 'preparing');
    if (next === 'removed') form.setValue('picture', null, { shouldDirty: true });
    if (typeof next !== 'object') return;
    setChosen([...chosen, next]);
    form.setValue('picture', chosen.length, { shouldDirty: true });
  }

  const submit = (values: z.output<typeof schema>) =>
    save(values, ({ picture: changed, ...input }, { sectionId, title, description }) =>
      write.mutateAsync({
        ...input,
        sectionId,
        title,
        description,
        picture: prepared(changed),
        removeImage: changed === null,
      }),
    );

  return { form, submit, choose, choice: isPreparing ? ('preparing' as const) : choice };
}

import { useQuery } from '@tanstack/react-query';
import { staff, type InputOf, type Row } from '../client';
import { loadFilesUrl } from '../load-staff-api';
import { useWrite } from '../use-write';
import { inDisplayOrder, thumbnailOf } from '../content/records';
import { withUpload, type OnProgress, type PreparedPicture } from '../content/upload';

export type ActivityItem = Row<'ActivityItem'> & { thumbnail?: string };
export type ActivitySection = Row<'ActivitySection'> & { items: ActivityItem[] };

async function fetchSections(): Promise<ActivitySection[]> {
  const [sections, items, filesUrl] = await Promise.all([
    staff.all((client, page) => client.models.ActivitySection.list(page)),
    staff.all((client, page) => client.models.ActivityItem.list(page)),
    loadFilesUrl(),
  ]);
  return inDisplayOrder(sections).map((section) => ({
    ...section,
    items: inDisplayOrder(items.filter(({ sectionId }) => sectionId === section.id)).map(
      (item) => ({
        ...item,
        thumbnail: thumbnailOf(item, filesUrl) ?? item.imageUrl ?? undefined,
      }),
    ),
  }));
}

/** Every section with its items, inactive ones too. */
export const useActivitySections = () =>
  useQuery({ queryKey: ['activities'], queryFn: fetchSections });

export const useSaveActivitySection = () =>
  useWrite((input: InputOf<'saveActivitySection'>) =>
    staff.call((client) => client.mutations.saveActivitySection({ input })),
  );

type ItemInput = InputOf<'saveActivityItem'>;

const saveItem = (input: ItemInput) =>
  staff.call((client) => client.mutations.saveActivityItem({ input }));

export const useSaveActivityItem = (onProgress: OnProgress) =>
  useWrite(({ picture, ...input }: ItemInput & { picture?: PreparedPicture }) =>
    picture
      ? withUpload(picture, (upload) => saveItem({ ...input, ...upload }), onProgress)
      : saveItem(input),
  );

export const fetchActivitySection = (id: string): Promise<Row<'ActivitySection'> | null> =>
  staff.find((client) => client.models.ActivitySection.get({ id }));

export const fetchActivityItem = (id: string): Promise<ActivityItem | null> =>
  staff.find((client) => client.models.ActivityItem.get({ id }));

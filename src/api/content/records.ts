import { byOrderThenAge } from '#domain/display-order';
import { staff, type InputOf } from '../client';
import { useWrite } from '../use-write';

export type ContentModel = InputOf<'deleteContent'>['model'];

interface Ordered {
  displayOrder?: number | null;
  createdAt: string;
}

export const inDisplayOrder = <T extends Ordered>(rows: readonly T[]): T[] =>
  rows.toSorted(byOrderThenAge);

/** Where a record's narrowest file is served. */
export function thumbnailOf(
  { variants, s3Key }: { variants?: readonly { key: string }[] | null; s3Key?: string | null },
  filesUrl: string,
): string | undefined {
  const key = variants?.[0]?.key ?? s3Key;
  return key ? `${filesUrl}/${key}` : undefined;
}

export const useSaveDisplayOrder = (model: ContentModel) =>
  useWrite((ids: string[]) =>
    staff.call((client) => client.mutations.saveDisplayOrder({ input: { model, ids } })),
  );

export const useDeleteContent = (model: ContentModel) =>
  useWrite((id: string) =>
    staff.call((client) => client.mutations.deleteContent({ input: { model, id } })),
  );

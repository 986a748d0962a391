import { useQuery } from '@tanstack/react-query';
import { staff, type InputOf, type Row } from '../client';
import { loadFilesUrl } from '../load-staff-api';
import { useWrite } from '../use-write';
import { inDisplayOrder, thumbnailOf } from '../content/records';
import { withUpload, type OnProgress, type PreparedPicture } from '../content/upload';

export type GalleryImage = Row<'GalleryImage'> & { thumbnail?: string };
export type GalleryCategory = Row<'GalleryCategory'>;

export async function fetchGallery(): Promise<{
  images: GalleryImage[];
  categories: GalleryCategory[];
}> {
  const [images, categories, filesUrl] = await Promise.all([
    staff.all((client, page) => client.models.GalleryImage.list(page)),
    staff.all((client, page) => client.models.GalleryCategory.list(page)),
    loadFilesUrl(),
  ]);
  return {
    images: inDisplayOrder(images).map((image) => ({
      ...image,
      thumbnail: thumbnailOf(image, filesUrl),
    })),
    categories: inDisplayOrder(categories),
  };
}

/** Hidden pictures too. */
export const useGallery = () => useQuery({ queryKey: ['gallery'], queryFn: fetchGallery });

export const addGalleryImage = (
  picture: PreparedPicture,
  fields: Omit<InputOf<'createGalleryImage'>, 'uploadId' | 'filename'>,
  onProgress?: OnProgress,
) =>
  withUpload(
    picture,
    (upload) =>
      staff.call((client) =>
        client.mutations.createGalleryImage({ input: { ...fields, ...upload } }),
      ),
    onProgress,
  );

export const useUpdateGalleryImage = () =>
  useWrite((input: InputOf<'updateGalleryImage'>) =>
    staff.call((client) => client.mutations.updateGalleryImage({ input })),
  );

export const useDeleteGalleryImage = () =>
  useWrite((id: string) =>
    staff.call((client) => client.mutations.deleteGalleryImage({ input: { id } })),
  );

export const useSaveGalleryCategory = () =>
  useWrite((input: InputOf<'saveGalleryCategory'>) =>
    staff.call((client) => client.mutations.saveGalleryCategory({ input })),
  );

export const fetchGalleryImage = (id: string): Promise<GalleryImage | null> =>
  staff.find((client) => client.models.GalleryImage.get({ id }));

export const fetchGalleryCategory = (id: string): Promise<GalleryCategory | null> =>
  staff.find((client) => client.models.GalleryCategory.get({ id }));

import { useQuery } from '@tanstack/react-query';
import type { AboutPageSection } from '#domain/gallery/gallery-values';
import { visitor, type Row } from '../client';
import { loadFilesUrl } from '../outputs';
import { shownInOrder } from '../content/display-order';
import { pictureFiles, type PictureSource } from '../content/picture-source';

export interface GalleryPicture {
  id: string;
  title: string;
  description?: string | null;
  category?: string | null;
  source: PictureSource;
}

export interface GalleryHeading {
  key: string;
  heading: string;
}

function sourceOf(image: Row<'GalleryImage'>, filesUrl: string): PictureSource | undefined {
  const files = pictureFiles(image, image.originalUrl ?? image.thumbnailUrl, filesUrl);
  const isIllustration = image.isIllustration ?? false;
  return (
    files && {
      ...files,
      isIllustration,
      alt: `${isIllustration ? 'Illustration: ' : ''}${image.title}`,
    }
  );
}

async function fetchGallery(): Promise<{ pictures: GalleryPicture[]; headings: GalleryHeading[] }> {
  const [images, categories, filesUrl] = await Promise.all([
    visitor.all((client, page) => client.models.GalleryImage.list(page)),
    visitor.all((client, page) => client.models.GalleryCategory.list(page)),
    loadFilesUrl(),
  ]);
  return {
    pictures: shownInOrder(images).flatMap((image) => {
      const source = sourceOf(image, filesUrl);
      return source ? [{ ...image, source }] : [];
    }),
    headings: shownInOrder(categories).map(({ id, name, heading }) => ({
      key: id,
      heading: heading || name,
    })),
  };
}

export const useGallery = () => useQuery({ queryKey: ['site', 'gallery'], queryFn: fetchGallery });

async function fetchChosenPictures() {
  const filter = { or: [{ isAboutPageHighlight: { eq: true } }, { isHostsPhoto: { eq: true } }] };
  const [images, filesUrl] = await Promise.all([
    visitor.all((client, page) => client.models.GalleryImage.list({ ...page, filter })),
    loadFilesUrl(),
  ]);
  const rooms: Partial<Record<AboutPageSection, PictureSource>> = {};
  let hosts: PictureSource | undefined;
  for (const image of shownInOrder(images)) {
    const section = image.isAboutPageHighlight && image.aboutPageSection;
    if (section) rooms[section] ??= sourceOf(image, filesUrl);
    if (image.isHostsPhoto) hosts ??= sourceOf(image, filesUrl);
  }
  return { rooms, hosts };
}

/** The main image of each room, and the hosts' photo. */
export const useChosenPictures = () =>
  useQuery({ queryKey: ['site', 'chosen-pictures'], queryFn: fetchChosenPictures });

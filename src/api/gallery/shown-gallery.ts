import { shownInOrder } from '../content/display-order';
import { pictureFiles, type PictureSource } from '../content/picture-source';
import type { Content, PublicRow } from '../public/public-api';
import { usePublished } from '../public/use-published';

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

export function sourceOf(
  image: PublicRow<'GalleryImage'>,
  filesUrl: string,
): PictureSource | undefined {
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

function toGallery(content: Content<'GalleryImage' | 'GalleryCategory'>): {
  pictures: GalleryPicture[];
  headings: GalleryHeading[];
} {
  const { GalleryImage: images, GalleryCategory: categories, filesUrl } = content;
  return {
    pictures: shownInOrder(images).flatMap((image) => {
      const source = sourceOf(image, filesUrl);
      const { id, title, description, category } = image;
      return source ? [{ id, title, description, category, source }] : [];
    }),
    headings: shownInOrder(categories).map(({ id, name, heading }) => ({
      key: id,
      heading: heading || name,
    })),
  };
}

export const useGallery = () =>
  usePublished('gallery', ['GalleryImage', 'GalleryCategory'], toGallery);

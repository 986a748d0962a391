import { APARTMENT_KEY, UNSTATED_APARTMENT } from '#domain/apartment/apartment';
import { DRAWINGS_KEY, EDITS_PREFIX, type PageEdits } from '#domain/blocks/block';
import { standInsAmong } from '#domain/blocks/block-pictures';
import { withStored } from '#domain/settings/public-settings';
import { shownInOrder } from '../content/display-order';
import { sourceOf } from '../gallery/shown-gallery';
import type { Content } from '../public/public-api';
import { usePublished } from '../public/use-published';

function toSiteContent(content: Content<'BookingConfig' | 'GalleryImage'>) {
  const { BookingConfig: settings, GalleryImage, filesUrl } = content;
  const read = <T extends object>(key: string, defaults: T) =>
    withStored(defaults, settings.find(({ settingKey }) => settingKey === key)?.settingValue);
  const pages = settings
    .filter(({ settingKey }) => settingKey.startsWith(EDITS_PREFIX))
    .map(
      ({ settingKey: key }) => [key.slice(EDITS_PREFIX.length), read<PageEdits>(key, {})] as const,
    );
  const placed = pages.flatMap(([, edits]) =>
    Object.values(edits).flatMap((e) => e?.picture ?? []),
  );
  const images = shownInOrder(GalleryImage);
  const standIns = standInsAmong(images, placed);
  const used = new Set([...placed, ...Object.values(standIns)]);
  const photos = images.filter(({ id }) => used.has(id));
  const { besidePhotos } = read(DRAWINGS_KEY, { besidePhotos: false });
  return {
    apartment: read(APARTMENT_KEY, UNSTATED_APARTMENT),
    edits: Object.fromEntries(pages) as Partial<Record<string, PageEdits>>,
    standIns,
    photos: Object.fromEntries(photos.map((image) => [image.id, sourceOf(image, filesUrl)])),
    besidePhotos,
    showsDrawings: besidePhotos || images.every(({ isIllustration }) => isIllustration),
  };
}

const AS_IT_COMES = toSiteContent({ BookingConfig: [], GalleryImage: [], filesUrl: '' });

/**
 * The hosts' facts, and their words and pictures for all pages at once, so that following a link
 * never shows a default first. Only a page that was never published starts without them.
 */
export const useSiteContent = () =>
  usePublished('site-content', ['BookingConfig', 'GalleryImage'], toSiteContent).data ??
  AS_IT_COMES;

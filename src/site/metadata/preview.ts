import { NO_PICTURE } from '#domain/blocks/block';
import { builtInPath } from '#domain/gallery/built-in-pictures';
import { toPlainText } from '#domain/texts/typed/plain-text';
import { config } from '#amplify/config';
import type { useSiteContent } from '#api/site-content/site-content';
import { canonicalPath, metadataOf, type PublicPath } from './page-metadata';

/** What a search result or a shared link shows of a page: its banner, where that is the hosts' own. */
export function previewOf(path: PublicPath, content: ReturnType<typeof useSiteContent>) {
  const { edits, photos, standIns } = content;
  const { description, ogImage = 'schlafzimmer' } = metadataOf(path);
  const { text, picture = NO_PICTURE } =
    edits[canonicalPath(path).split('/').pop() || 'home']?.banner ?? {};
  const choices = [picture, standIns[ogImage], edits.home?.banner?.picture, standIns.home];
  const photo = choices.map((id) => photos[id ?? '']).find(Boolean);
  return {
    description: text && !text.includes('{{') ? toPlainText(text) : description,
    image: new URL(photo?.src ?? builtInPath(ogImage), config.siteAddress).href,
  };
}

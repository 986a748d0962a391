import type { TextPage } from '#domain/texts/text-pages';
import { usePublished } from '../public/use-published';

/** The hosts' own Markdown for a page; null where they use the default. */
export const useEditedText = (page: TextPage) =>
  usePublished(
    `text/${page}`,
    ['SiteText'],
    ({ SiteText }) => SiteText.find(({ id }) => id === page)?.body ?? null,
  );

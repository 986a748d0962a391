import { useQuery } from '@tanstack/react-query';
import type { TextPage } from '#domain/texts/text-pages';
import { visitor } from '../client';

/** The hosts' own Markdown for a page; null where they use the default. */
export function useEditedText(page: TextPage) {
  return useQuery({
    queryKey: ['site', 'text', page],
    queryFn: async () =>
      (await visitor.find((client) => client.models.SiteText.get({ id: page })))?.body ?? null,
  });
}

import { useQuery } from '@tanstack/react-query';
import type { TextPage } from '#domain/texts/text-pages';
import { staff, type InputOf, type Row } from '../client';
import { useWrite } from '../use-write';

export type SiteText = Row<'SiteText'>;

/** It has no body where the built-in text applies. */
export type StoredText = Pick<SiteText, 'id' | 'body' | 'version'>;

export async function fetchSiteText(id: TextPage): Promise<StoredText> {
  return (await staff.find((client) => client.models.SiteText.get({ id }))) ?? { id, version: 0 };
}

export const useSiteText = (page: TextPage) =>
  useQuery({ queryKey: ['site-text', page], queryFn: () => fetchSiteText(page) });

async function fetchTermsVersions(): Promise<SiteText[]> {
  const texts = await staff.all((client, page) => client.models.SiteText.list(page));
  return texts.filter(({ id }) => id.startsWith('agb@')).sort((a, b) => b.version - a.version);
}

/** The newest first. */
export const useTermsVersions = () =>
  useQuery({ queryKey: ['terms-versions'], queryFn: fetchTermsVersions });

export const useSaveSiteText = () =>
  useWrite((input: InputOf<'saveSiteText'>) =>
    staff.call((client) => client.mutations.saveSiteText({ input })),
  );

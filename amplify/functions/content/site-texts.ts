import { parseInput } from '#domain/input/parse-input';
import { DEFAULT_TEXTS } from '#domain/texts/default-texts';
import { siteTextInput } from '#domain/texts/text-input';
import type { Operation } from '../../shared/resolver';
import { keepCurrentTerms } from '../../shared/terms-versions';
import { requireVersion, transact } from '../../shared/transact';

export const saveSiteText: Operation<'saveSiteText'> = async (args, caller) => {
  const { id, version, body: typed } = parseInput(siteTextInput, args.input);
  // A page that equals the built-in text keeps following it through later releases.
  const body = typed === DEFAULT_TEXTS[id].trim() ? undefined : (typed ?? undefined);

  return transact(async (tx) => {
    requireVersion((await tx.get('SiteText', id)) ?? {}, version);
    if (id === 'agb') await keepCurrentTerms(tx);
    const stored = await tx.get('SiteText', id);
    if (stored && (stored.body ?? undefined) === body) return stored;
    const saved = tx.put('SiteText', {
      id,
      body,
      version: (stored?.version ?? 0) + 1,
      createdBy: caller.userId,
    });
    if (id === 'agb') await keepCurrentTerms(tx);
    return saved;
  });
};

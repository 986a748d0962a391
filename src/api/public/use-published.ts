import { useQuery, useQueryClient } from '@tanstack/react-query';
import { createContext, useContext } from 'react';
import type { Day } from '#domain/days/day';
import type { ModelName } from '#amplify/data/rows';
import { toApiError } from '../api-error';
import { builtIn, loadApi } from './built-in';
import type { Content } from './public-api';
import { readContent } from './read-content';

/** Where the first render takes its values from: the page in a browser, the content in a build. */
export interface Published {
  day: Day | undefined;
  valueOf(key: string, derive: (content: Content<ModelName>) => unknown): unknown;
}

export const PublishedContext = createContext<Published>({
  day: builtIn?.day,
  valueOf: (key) => builtIn?.values[key],
});

/** The day that a page was rendered for, which stands in for today until it is hydrated. */
export const usePublishedDay = (): Day | undefined => useContext(PublishedContext).day;

/**
 * The one way in which a public page reads the hosts' content. What `derive` returns is rendered
 * into the HTML, travels with it as JSON, and is read anew once the page runs. So it must be plain
 * data, no more than the page shows, and must not depend on the date.
 */
export function usePublished<Model extends ModelName, Value extends object | string | null>(
  key: string,
  models: readonly Model[],
  derive: (content: Content<Model>) => Value,
) {
  const published = useContext(PublishedContext);
  const queries = useQueryClient();
  const queryKey = ['published', key];
  const built = () => published.valueOf(key, derive) as Value | undefined;
  return useQuery<Value>({
    queryKey,
    initialData: built,
    async queryFn() {
      try {
        return derive(await readContent(await loadApi(), models));
      } catch (thrown) {
        // The published site is the hosts' own word, and better than a notice.
        const value = built();
        if (value === undefined) throw toApiError(thrown);
        return queries.getQueryData<Value>(queryKey) ?? value;
      }
    },
  });
}

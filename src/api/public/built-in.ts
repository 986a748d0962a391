import type { Day } from '#domain/days/day';
import { onceUnlessFailed } from '../once-unless-failed';
import { loadOutputs } from '../outputs';
import type { PublicApi } from './public-api';

/** What a published page carries beside its HTML. */
export interface BuiltIn {
  api: PublicApi;
  /** The day on which it was rendered. */
  day: Day;
  /** Names the scripts that understand its values. */
  release: string;
  /** What it was rendered from, by the key of each `usePublished`. */
  values: Record<string, unknown>;
}

export const BUILT_IN_ID = 'built-in';

const carried = typeof document === 'object' && document.getElementById(BUILT_IN_ID)?.textContent;

/** Undefined in a page that was never published, as with `npm run dev`. */
export const builtIn = carried ? (JSON.parse(carried) as BuiltIn) : undefined;

export const loadApi = onceUnlessFailed(async (): Promise<PublicApi> => {
  if (builtIn) return builtIn.api;
  const [{ describeApi }, outputs] = await Promise.all([import('./describe-api'), loadOutputs()]);
  return describeApi(outputs);
});

const VALUES_PATIENCE_MS = 3000;

export const valuesFile = (release: string, path: string): string =>
  `/content/${release}${path === '/' ? '/index' : path}.json`;

/** Fetches what another page was published with, so that following a link shows it complete too. */
export async function loadValuesOf(path: string): Promise<void> {
  if (!builtIn) return;
  const signal = AbortSignal.timeout(VALUES_PATIENCE_MS);
  const values: unknown = await fetch(valuesFile(builtIn.release, path), { signal })
    .then((response) => response.json())
    // Without them the page waits for the API.
    .catch(() => undefined);
  Object.assign(builtIn.values, values);
}

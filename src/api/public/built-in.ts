import type { Day } from '#domain/days/day';
import { onceUnlessFailed } from '../once-unless-failed';
import { loadOutputs } from '../outputs';
import type { DescribedOutputs } from './describe-api';
import type { PublicApi } from './public-api';

/** What a published page carries beside its HTML. */
export interface BuiltIn {
  api: PublicApi;
  /** The day on which it was rendered. */
  day: Day;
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
  return describeApi(outputs as DescribedOutputs);
});

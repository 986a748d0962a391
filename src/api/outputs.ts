import { onceUnlessFailed } from './once-unless-failed';

export interface Outputs {
  data: { url: string };
  /** `filesUrl`, function URLs, and locally `userPoolEndpoint`. */
  custom?: Record<string, string | undefined>;
}

/** The local backend names its endpoints by path, so that it can run on any port. */
export const absoluteUrl = (pathOrUrl: string): string => new URL(pathOrUrl, location.origin).href;

export const loadOutputs = onceUnlessFailed(async () => {
  const response = await fetch('/amplify_outputs.json');
  if (!response.ok) throw new Error(`amplify_outputs.json answered ${response.status}`);
  return (await response.json()) as Outputs;
});

/** Where a key under `public/` is served: `${await loadFilesUrl()}/${key}`. */
export async function loadFilesUrl(): Promise<string> {
  const { custom } = await loadOutputs();
  return absoluteUrl(custom?.filesUrl ?? '/').replace(/\/$/, '');
}

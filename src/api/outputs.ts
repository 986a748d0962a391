import { onceUnlessFailed } from './once-unless-failed';
import type { Outputs } from './wire/introspection';

export const loadOutputs = onceUnlessFailed(async () => {
  const response = await fetch('/amplify_outputs.json');
  if (!response.ok) throw new Error(`amplify_outputs.json answered ${response.status}`);
  return (await response.json()) as Outputs;
});

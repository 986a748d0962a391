import path from 'node:path';
import type { Outputs } from '#api/wire/introspection';
import { readJson } from '../../local/data-folder/durable-file';
import { ROOT } from '../build/project';

export const OUTPUTS_FILE = path.join(ROOT, 'amplify_outputs.json');

/** Nothing for the committed outputs: they describe the local backend, which is on no fixed port. */
export function deployedBackendIn(file: string) {
  const { data, custom } = readJson<Partial<Outputs>>(file) ?? {};
  if (!data || !URL.canParse(data.url)) return undefined;
  return { url: data.url, isBranch: custom?.deployedCommit !== undefined };
}

import path from 'node:path';
import type { SiteBuild } from '../../local/hosting/branch';
import { readHostingRules } from '../../local/hosting/rules';
import { PUBLISHER_FILE } from '../prerender/frame';
import { cached } from './cache';
import { assertUnchanged, filesFingerprint, hashOf } from './fingerprint';
import { ROOT, runScript } from './project';

const SCRIPT = 'scripts/build-site.ts';
const SOURCES = [
  'index.html',
  'vite.config.ts',
  'src',
  'public',
  'domain',
  'amplify/config.ts',
  'docs/handbuch',
  SCRIPT,
  'scripts/build/handbook-plugin.ts',
  'scripts/prerender',
];

/** The production build of the site, made anew if it is stale. */
export async function buildSite(): Promise<SiteBuild> {
  const startedAt = Date.now();
  const sources = filesFingerprint(SOURCES);
  const shellOnly = process.env.SKIP_PRERENDER === '1';
  const folder = await cached(`site-${hashOf(sources.hash, String(shellOnly))}`, async (draft) => {
    console.log('Building the site.');
    await runScript(SCRIPT, [path.join(draft, 'site'), path.join(draft, 'publisher')]);
    assertUnchanged(sources, startedAt);
  });
  const rules = readHostingRules(ROOT);
  const publisher = shellOnly ? undefined : path.join(folder, 'publisher', PUBLISHER_FILE);
  return { folder: path.join(folder, 'site'), rules, publisher };
}

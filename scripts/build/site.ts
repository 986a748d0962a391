import { readHostingRules, type HostingRules } from '../../local/hosting/rules';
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
  SCRIPT,
  'scripts/prerender',
];

export interface SiteBuild {
  folder: string;
  rules: HostingRules;
}

/** The production build of the site, made anew if it is stale. */
export async function buildSite(): Promise<SiteBuild> {
  const startedAt = Date.now();
  const sources = filesFingerprint(SOURCES);
  const shellOnly = process.env.SKIP_PRERENDER === '1';
  const folder = await cached(`site-${hashOf(sources.hash, String(shellOnly))}`, async (draft) => {
    console.log('Building the site.');
    await runScript(SCRIPT, [draft], { LOCAL_BUILD: '1' });
    assertUnchanged(sources, startedAt);
  });
  const rules = readHostingRules(ROOT);
  if (shellOnly) rules.rewrites = [{ source: '/<*>', target: '/app.html', status: '404-200' }];
  return { folder, rules };
}

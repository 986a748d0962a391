import rewrites from '../../amplify-rewrites.json';
import { PUBLIC_PATHS } from '../../src/site/metadata/page-metadata';
import { Fault, reasonOf, type Check } from './check';
import type { Site } from './site';
import { twinOf } from './twin-address';

const SET_REWRITES =
  'Set the rewrites: aws amplify update-app --region eu-west-1 --app-id APP_ID --custom-rules file://amplify-rewrites.json';

const NOINDEX = /<meta[^>]* name="robots"[^>]* content="noindex/;

const hasNoDomain = ({ isOnThisMachine }: Site) => isOnThisMachine && 'not on this machine';

/** Says what is wrong unless one address leads to the other for good. */
async function* redirectFaults(site: Site, from: string, to: string) {
  const { status, headers } = await site.get(from);
  const location = headers.get('location');
  const target = location && new URL(location, new URL(from, site.origin)).href;
  if (![301, 308].includes(status) || target !== site.origin + to)
    yield `${from} answers ${status}${target ? ` and leads to ${target}` : ''}, not 301 to ${site.origin}${to}.`;
}

const pages: Check<Site> = {
  name: 'Public pages',
  remedy: `Read the last build's log. A rewrite that Amplify made by itself may also cover them. ${SET_REWRITES}`,
  async *run(site) {
    const expected = [
      ...PUBLIC_PATHS.map((path) => [path, `data-path="${path}"`] as const),
      ['/sitemap.xml', '<urlset'],
      ['/robots.txt', 'Sitemap:'],
    ] as const;
    for (const [path, sign] of expected) {
      const { status, text } = await site.get(path);
      if (status !== 200) yield `${path} answers ${status}.`;
      else if (!text.includes(sign)) yield `${path} answers with something else.`;
    }
  },
};

const appPaths: Check<Site> = {
  name: "The back office and guests' links",
  remedy: SET_REWRITES,
  async *run(site) {
    for (const { source, target } of rewrites.filter(({ status }) => status === '200')) {
      const shell = await site.get(target);
      const path = source.replace('<*>', 'check');
      const { status, text } = await site.get(path);
      if (status !== 200) yield `${path} answers ${status}.`;
      else if (text !== shell.text || !NOINDEX.test(text)) yield `${path} is not the empty shell.`;
    }
  },
};

const closingSlash: Check<Site> = {
  name: 'Redirect from a closing slash',
  remedy: SET_REWRITES,
  async *run(site) {
    for (const path of ['/preise', '/about/lage']) yield* redirectFaults(site, `${path}/`, path);
  },
};

const domainRedirects: Check<Site> = {
  name: 'Redirects to https and between www and the bare domain',
  remedy: `Put your domain into the first rule of amplify-rewrites.json. ${SET_REWRITES}`,
  skip: hasNoDomain,
  async *run(site) {
    const others = [site.origin.replace('https:', 'http:'), twinOf(site.origin)];
    for (const other of others.filter((origin) => origin !== undefined)) {
      try {
        yield* redirectFaults(site, `${other}/preise`, '/preise');
      } catch (error) {
        yield new Fault(
          reasonOf(error),
          'Add it under "Custom domains" in the app, and to the DNS.',
        );
      }
    }
  },
};

const ownAddress: Check<Site> = {
  name: "The site's own address",
  remedy:
    'Links in mails lead there too. Check that address, or mend siteAddress in amplify/config.ts and push.',
  skip: hasNoDomain,
  async *run(site) {
    const named = /<loc>(https?:\/\/[^/<]+)/.exec((await site.get('/sitemap.xml')).text)?.[1];
    if (named !== site.origin) yield `The sitemap names ${named ?? 'no address'}.`;
  },
};

const notFound: Check<Site> = {
  name: 'An unknown address',
  remedy: SET_REWRITES,
  async *run(site) {
    const path = '/diese-seite-gibt-es-nicht';
    const { status, text } = await site.get(path);
    // Amplify is reported to send 200 here at times. The page's noindex makes up for that.
    if (![404, 200].includes(status) || !text.includes('data-path="/404"') || !NOINDEX.test(text))
      yield `${path} answers ${status}, and not with the site's own page for it.`;
  },
};

export const ADDRESS_CHECKS = [
  pages,
  appPaths,
  closingSlash,
  domainRedirects,
  ownAddress,
  notFound,
];

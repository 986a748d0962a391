import { renderToString } from 'react-dom/server';
import { StaticRouter } from 'react-router-dom';
import type { Day } from '#domain/days/day';
import { AVAILABILITY_KEY } from '#api/availability/availability';
import type { AllContent } from '#api/public/public-api';
import { PublishedContext, type Published } from '#api/public/use-published';
import { pageFile, preloadPage } from '../site/pages';
import { App } from './app';
import { createQueryClient } from './query-client';

export { canonicalPath, PUBLIC_PATHS } from '../site/metadata/page-metadata';

export type RenderedPage = Awaited<ReturnType<typeof renderPage>>;

/** A public page as HTML, with the values that it read and the source files that it needs beyond the app. */
export async function renderPage(path: string, site?: { content: AllContent; day: Day }) {
  await preloadPage(path);
  const values: Record<string, unknown> = {};
  const published: Published = {
    day: site?.day,
    // Through JSON, so that the page is rendered from exactly what the browser will get.
    valueOf: (key, derive) =>
      site && (values[key] ??= JSON.parse(JSON.stringify(derive(site.content))) as unknown),
  };
  const queries = createQueryClient();
  const html = renderToString(
    <PublishedContext value={published}>
      <StaticRouter location={path}>
        <App queries={queries} />
      </StaticRouter>
    </PublishedContext>,
  );
  // React puts what belongs in the head before everything else.
  const head = /^(?:<title>[^<]*<\/title>|<(?:meta|link) [^>]*>)*/.exec(html)?.[0] ?? '';
  return {
    head,
    body: html.slice(head.length),
    values,
    readsAvailability: queries.getQueryState(AVAILABILITY_KEY) !== undefined,
    sources: path === '/' ? [] : [`src/site/${pageFile(path)}`],
  };
}

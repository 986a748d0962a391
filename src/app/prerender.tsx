import { renderToString } from 'react-dom/server';
import { StaticRouter } from 'react-router-dom';
import { pageFile, preloadPage } from '../site/pages';
import { App } from './app';

export { canonicalPath, PUBLIC_PATHS } from '../site/metadata/page-metadata';

/** A public page as HTML, with the source files that it needs beyond the app itself. */
export async function renderPage(path: string) {
  await preloadPage(path);
  const html = renderToString(
    <StaticRouter location={path}>
      <App />
    </StaticRouter>,
  );
  // React puts what belongs in the head before everything else.
  const head = /^(?:<title>[^<]*<\/title>|<(?:meta|link) [^>]*>)*/.exec(html)?.[0] ?? '';
  const sources = path === '/' ? [] : [`src/site/${pageFile(path)}`];
  return { head, body: html.slice(head.length), sources };
}

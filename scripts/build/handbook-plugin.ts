import { Marked } from 'marked';
import type { Plugin } from 'vite';

const CHAPTER_FILE = /\/docs\/handbuch\/[^/]+\.md$/;
const CHAPTER_LINK = /^([\w-]+)\.md(#.*)?$/;
const PICTURE = /(?<=<img src=")([^"]+)/;

/** GitHub's anchor, so that a link works there too, and encoded as it stands in an address. */
const anchorOf = (heading: string) =>
  encodeURI(
    heading
      .toLowerCase()
      .replace(/[^\p{L}\d -]/gu, '')
      .replaceAll(' ', '-'),
  );

function addressOf(href: string): string {
  const [, name, hash = ''] = CHAPTER_LINK.exec(href) ?? [];
  if (!name) return href;
  return `/admin/handbuch${name === 'README' ? '' : `/${name}`}${hash}`;
}

/** A module that exports a `Chapter`, and whose pictures Vite treats like any other asset. */
function chapterModule(markdown: string): string {
  let title = '';
  const tasks: { id: string; title: string }[] = [];
  const html = new Marked({
    walkTokens(token) {
      if (token.type === 'link') token.href = addressOf(String(token.href));
    },
    renderer: {
      heading({ depth, text, tokens }) {
        if (depth > 2) return false;
        if (depth === 1) {
          title = text;
          return '';
        }
        const id = anchorOf(text);
        tasks.push({ id, title: text });
        return `<h2 id="${id}">${this.parser.parseInline(tokens)}</h2>`;
      },
    },
  }).parse(markdown, { async: false });

  // Not imported: the site must build before a new picture can be taken of it.
  const parts = html
    .split(PICTURE)
    .map((part, index) =>
      index % 2 ? `new URL(${JSON.stringify(`./${part}`)}, import.meta.url)` : JSON.stringify(part),
    );
  return `export default { ...${JSON.stringify({ title, tasks })}, html: ${parts.join(' + ')} };`;
}

/** Turns the handbook's Markdown into HTML while building, so no parser reaches the browser. */
export const handbook = (): Plugin => ({
  name: 'handbook',
  enforce: 'pre',
  transform: {
    filter: { id: CHAPTER_FILE },
    handler: (markdown) => ({ code: chapterModule(markdown), map: null, moduleType: 'js' }),
  },
});

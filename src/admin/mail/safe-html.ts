import DOMPurify from 'dompurify';

const POLICY = "default-src 'none'; style-src 'unsafe-inline'; img-src data:";
const STYLE =
  'body { font: 16px/1.45 system-ui, sans-serif; overflow-wrap: anywhere } img { max-width: 100% }';
const LOADS_A_FILE = /url\s*\(|image-set\s*\(|@import/gi;

/**
 * A mail's HTML as a page that runs nothing and loads nothing, so its sender cannot even learn
 * that it was opened. The frame's sandbox and the page's own policy each enforce this once more.
 */
export function safeHtml(
  html: string,
  { links }: { links: boolean },
): { page: string; blockedImages: number } {
  const root = DOMPurify.sanitize(html, {
    USE_PROFILES: { html: true },
    FORBID_TAGS: [
      'form',
      'input',
      'button',
      'select',
      'textarea',
      'audio',
      'video',
      'source',
      'track',
      'area',
    ],
    FORBID_ATTR: ['srcset', 'background', 'poster'],
    WHOLE_DOCUMENT: true,
    RETURN_DOM: true,
  }) as HTMLElement;

  const images = [...root.querySelectorAll('img:not([src^="data:image/"])')];
  for (const image of images) image.replaceWith(image.getAttribute('alt') ?? '');
  const disarm = (css: string | null) => (css ?? '').replace(LOADS_A_FILE, 'blocked(');
  for (const sheet of root.querySelectorAll('style')) sheet.textContent = disarm(sheet.textContent);
  for (const styled of root.querySelectorAll('[style]')) {
    styled.setAttribute('style', disarm(styled.getAttribute('style')));
  }
  for (const link of root.querySelectorAll('a')) {
    const href = link.getAttribute('href') ?? '';
    Object.assign(link, { title: href, target: '_blank', rel: 'noopener noreferrer' });
    if (!links || !/^(?:https?|mailto|tel):/i.test(href)) link.removeAttribute('href');
  }
  const head = `<meta http-equiv="Content-Security-Policy" content="${POLICY}"><style>${STYLE}</style>`;
  return { page: `<!doctype html>${head}${root.outerHTML}`, blockedImages: images.length };
}

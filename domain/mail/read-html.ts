import { convert, type DomNode, type FormatCallback } from 'html-to-text';
import { MAIL_LIMITS, type MailLink } from './incoming-mail';

const MAX_DEPTH = 100;
/** The parser's work per tag, and the quoting of each line, grow with the depth of nesting. */
const MAX_TAGS_AND_LINES = 15_000;
const HEADINGS = ['h1', 'h2', 'h3', 'h4', 'h5', 'h6'];

/** Where mail programs put the message that is being answered. */
const QUOTES = [
  'div.gmail_quote',
  'div.yahoo_quoted',
  'div.protonmail_quote',
  'div[name=quote]',
  'div[type=cite]',
];

function textOf(node: DomNode, depth = 0): string {
  if (node.type === 'text') return node.data ?? '';
  if (depth > MAX_DEPTH || !node.children) return '';
  return node.children.map((child) => textOf(child, depth + 1)).join('');
}

const cell: FormatCallback = (node, walk, builder) => {
  walk(node.children, builder);
  builder.addInline(' ');
};

/** The text of an HTML body, with quotations marked by `>`, and its links. */
export function readHtml(html: string): { text: string; links: MailLink[] } {
  const links: MailLink[] = [];
  const link: FormatCallback = (node, walk, builder) => {
    const { href } = (node.attribs ?? {}) as { href?: string };
    if (href) links.push({ href: href.trim(), text: textOf(node).trim() });
    walk(node.children, builder);
  };
  const withoutImageData = html.replace(/;base64,[\w+/=\s]+/g, '');
  const beginning = withoutImageData
    .slice(0, MAIL_LIMITS.readCharacters)
    .split(/(?=[<\n])/, MAX_TAGS_AND_LINES)
    .join('');
  const text = convert(beginning, {
    wordwrap: false,
    limits: { maxDepth: MAX_DEPTH },
    formatters: { link, cell },
    selectors: [
      { selector: 'a', format: 'link' },
      { selector: 'img', format: 'skip' },
      { selector: 'title', format: 'skip' },
      { selector: 'td', format: 'cell' },
      { selector: 'th', format: 'cell' },
      { selector: 'tr', format: 'block', options: { leadingLineBreaks: 1, trailingLineBreaks: 1 } },
      ...HEADINGS.map((selector) => ({ selector, options: { uppercase: false } })),
      ...QUOTES.map((selector) => ({ selector, format: 'blockquote' })),
    ],
  });
  return { text: text.replaceAll('\u00A0', ' '), links };
}

export function linksInText(text: string): MailLink[] {
  return [...text.matchAll(/\b(?:https?:\/\/|www\.)[^\s<>"')\]]+/gi)].map(([found]) => ({
    href: found.replace(/[.,;:!?]$/, '').replace(/^www\./i, 'http://www.'),
    text: '',
  }));
}

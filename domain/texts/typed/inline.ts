export type Inline =
  | string
  | { kind: 'strong' | 'em'; children: Inline[] }
  /** A bare link is an address that stands in the text by itself. */
  | { kind: 'link'; address: string; isBare?: boolean; children: Inline[] };

// A mark counts only around whole words, which leaves "Gäst*innen", "2*3" and "4****" alone.
const MARKS = [
  /\\(?<escaped>[\\`*_[\]<>#|~.+-])/,
  /(?<![\p{L}\d*])\*\*\*(?<both>[^\s*][^*]*)(?<!\s)\*\*\*(?![\p{L}\d*])/u,
  /(?<![\p{L}\d*])\*\*(?<strong>(?![\s*])(?:\\[^]|(?!\*\*)[^\\])+)(?<!\s)\*\*(?!\*)/u,
  /(?<![^\s(„"])__(?<lined>[\p{L}\d][^_]*)(?<!\s)__(?![\p{L}\d_])/u,
  /(?<![^\s(„"])\*(?!innen\b|in\b)(?<starred>\p{L}[^*\n]*)(?<![\s\\])\*(?![\p{L}\d*])/u,
  /(?<![^\s(„"])_(?<slanted>\p{L}[^_\n]*)(?<![\s\\])_(?![\p{L}\d_])/u,
  /!\[(?<alt>[^[\]\n]*)\]\((?:https?:)?\/[^()\s]*\)/,
  /\[(?<label>[^[\]\n]+)\]\((?<target>(?:[a-z]+:|\/|www\.)(?:[^()\s]|\([^()\s]*\))*)(?: "[^"\n]*")?\)/,
  /(?<![\p{L}\d@./])(?<web>(?:https?:\/\/|www\.)[^\s<>()[\]]*[\p{L}\d/])/u,
  /(?<![\p{L}\w.+\\-])(?<mail>(?:[\w.+-]|\\_){1,64}@[\p{L}\d-]+(?:\.[\p{L}\d-]+)+)/u,
];
const MARK = new RegExp(MARKS.map(({ source }) => source).join('|'), 'giu');

function link(typed: string, children: Inline[], isBare?: boolean): Inline[] {
  const address = typed.replace(/^www\./i, 'https://$&');
  const isSafe = /^(\/(?![/\\])|https?:\/\/|mailto:|tel:)/i.test(address);
  return isSafe ? [{ kind: 'link', address, isBare, children }] : children;
}

const unlinked = (parts: Inline[]): Inline[] =>
  parts.flatMap((part) =>
    typeof part !== 'string' && part.kind === 'link' ? part.children : part,
  );

function read(mark: Partial<Record<string, string>>): Inline[] {
  const { both, label, target } = mark;
  const strong = mark.strong ?? mark.lined;
  const em = mark.starred ?? mark.slanted;
  const bare = (mark.web ?? mark.mail)?.replaceAll('\\_', '_');
  if (both) return [{ kind: 'strong', children: [{ kind: 'em', children: readInline(both) }] }];
  if (strong) return [{ kind: 'strong', children: readInline(strong) }];
  if (em) return [{ kind: 'em', children: readInline(em) }];
  if (label && target) return link(target, unlinked(readInline(label)));
  if (bare) return link(mark.mail ? `mailto:${bare}` : bare, [bare], true);
  // A picture from another site would tell that site about every visitor.
  return [mark.escaped ?? mark.alt ?? ''];
}

/** Bold, italics and links. Every other sign is text. */
export function readInline(text: string): Inline[] {
  const parts: Inline[] = [];
  let done = 0;
  for (const match of text.matchAll(MARK)) {
    parts.push(text.slice(done, match.index), ...read(match.groups ?? {}));
    done = match.index + match[0].length;
  }
  return [...parts, text.slice(done)].filter(Boolean);
}

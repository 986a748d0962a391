export type Inline =
  | string
  | { kind: 'strong' | 'em'; children: Inline[] }
  /** A bare link is an address that stands in the text by itself. */
  | { kind: 'link'; address: string; isBare?: boolean; children: Inline[] };

const IN_A_WORD = /[^\s(„"]/;

// A mark counts only around whole words, which leaves "Gäst*innen", "2*3" and "4****" alone. What
// must not stand before it is no lookbehind, since Safari has those only from 16.4.
const MARKS: [mark: RegExp, notAfter?: RegExp][] = [
  [/\\(?<escaped>[\\`*_[\]<>#|~.+-])/y],
  [/\*\*\*(?<both>[^\s*](?:[^*]*[^\s*])?)\*\*\*(?![\p{L}\d*])/uy, /[\p{L}\d*]/u],
  [
    /\*\*(?<strong>(?![\s*])(?:\\[^]|(?!\*\*)[^\\])*(?:\\\S|(?!\*\*)[^\\\s]))\*\*(?!\*)/uy,
    /[\p{L}\d*]/u,
  ],
  [/__(?<lined>[\p{L}\d](?:[^_]*[^\s_])?)__(?![\p{L}\d_])/uy, IN_A_WORD],
  [/\*(?!innen\b|in\b)(?<starred>\p{L}(?:[^*\n]*[^\s*\\])?)\*(?![\p{L}\d*])/iuy, IN_A_WORD],
  [/_(?<slanted>\p{L}(?:[^_\n]*[^\s_\\])?)_(?![\p{L}\d_])/uy, IN_A_WORD],
  [/!\[(?<alt>[^[\]\n]*)\]\((?:https?:)?\/[^()\s]*\)/iy],
  [
    /\[(?<label>[^[\]\n]+)\]\((?<target>(?:[a-z]+:|\/|www\.)(?:[^()\s]|\([^()\s]*\))*)(?: "[^"\n]*")?\)/iy,
  ],
  [/(?<web>(?:https?:\/\/|www\.)[^\s<>()[\]]*[\p{L}\d/])/iuy, /[\p{L}\d@./]/u],
  [/(?<mail>(?:[\w.+-]|\\_){1,64}@[\p{L}\d-]+(?:\.[\p{L}\d-]+)+)/uy, /[\p{L}\w.+\\-]/u],
];
/** Most passages have no mark, and need no closer look. */
const SIGN_OF_A_MARK = /[\\*_[@]|:\/\/|www\./i;

function markAt(text: string, index: number): RegExpExecArray | undefined {
  for (const [mark, notAfter] of MARKS) {
    if (notAfter?.test(text.charAt(index - 1))) continue;
    mark.lastIndex = index;
    const match = mark.exec(text);
    if (match) return match;
  }
  return undefined;
}

function* marksIn(text: string) {
  if (!SIGN_OF_A_MARK.test(text)) return;
  for (let index = 0; index < text.length;) {
    const match = markAt(text, index);
    if (match) yield match;
    index += match?.[0].length ?? 1;
  }
}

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
  for (const match of marksIn(text)) {
    parts.push(text.slice(done, match.index), ...read(match.groups ?? {}));
    done = match.index + match[0].length;
  }
  return [...parts, text.slice(done)].filter(Boolean);
}

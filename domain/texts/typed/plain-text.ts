import { readInline, type Inline } from './inline';
import { HEADING } from './passages';

function spell(part: Inline, siteAddress: string): string {
  if (typeof part === 'string') return part;
  const text = part.children.map((child) => spell(child, siteAddress)).join('');
  if (part.kind !== 'link' || part.isBare) return text;
  return `${text} (${part.address.startsWith('/') ? siteAddress : ''}${part.address})`;
}

/** A filled text for a mail or PDF, line for line: no marks, and links with their address. */
export function toPlainText(typed: string, siteAddress = ''): string {
  return typed
    .replace(new RegExp(HEADING, 'gm'), '')
    .split(/(\n\n)/)
    .flatMap(readInline)
    .map((part) => spell(part, siteAddress))
    .join('');
}

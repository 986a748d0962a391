import { canonicalPath, metadataOf, publicPathOf, type PublicPath } from './page-metadata';

export interface Crumb {
  name: string;
  path: string;
}

const crumb = (path: PublicPath): Crumb => ({ name: metadataOf(path).name, path });

function readable(segment: string): string {
  try {
    return decodeURIComponent(segment);
  } catch {
    return segment;
  }
}

function nameFromPath(pathname: string): string {
  const words = readable(pathname.split('/').findLast(Boolean) ?? '').split('-');
  return words.map((word) => word.charAt(0).toUpperCase() + word.slice(1)).join(' ');
}

export function breadcrumbOf(pathname: string): Crumb[] {
  const known = publicPathOf(pathname);
  const last = known
    ? crumb(canonicalPath(known))
    : { name: nameFromPath(pathname), path: pathname };
  if (last.path === '/') return [last];
  return [crumb('/'), ...(last.path.startsWith('/about/') ? [crumb('/about')] : []), last];
}

import { lazy, type ComponentType } from 'react';
import { loadValuesOf } from '#api/public/built-in';
import HomePage from './home/home-page';
import { publicPathOf, type PublicPath } from './metadata/page-metadata';

// Most visits begin here, so this page and the parts it shares come with the app itself.
const HOME = 'home/home-page.tsx';

const FILES: Record<PublicPath, string> = {
  '/': HOME,
  '/about': 'apartment/apartment-page.tsx',
  '/about/erstausstattung': 'apartment/starter-kit-page.tsx',
  '/about/extras': 'services/extras-page.tsx',
  '/about/lage': 'apartment/location-page.tsx',
  '/erstausstattung': 'apartment/starter-kit-page.tsx',
  '/extras': 'services/extras-page.tsx',
  '/lage': 'apartment/location-page.tsx',
  '/belegung': 'calendar/calendar-page.tsx',
  '/preise': 'prices/prices-page.tsx',
  '/fruehstueck': 'services/breakfast-page.tsx',
  '/about-us': 'texts/about-us-page.tsx',
  '/activities': 'activities/activities-page.tsx',
  '/links': 'texts/links-page.tsx',
  '/gallery': 'gallery/gallery-page.tsx',
  '/contact': 'contact/contact-page.tsx',
  '/impressum': 'texts/imprint-page.tsx',
  '/agb': 'texts/terms-page.tsx',
  '/datenschutz': 'texts/privacy-page.tsx',
  '/single-page': 'variants/single-page.tsx',
  '/old': 'variants/landing-page.tsx',
};

const modules = import.meta.glob<{ default: ComponentType }>(['./*/*-page.tsx', '!./home/*']);
const components = new Map<PublicPath | undefined, ComponentType>();

export function pageFile(pathname: string): string {
  const path = publicPathOf(pathname);
  return path ? FILES[path] : 'not-found/not-found-page.tsx';
}

async function load(pathname: string) {
  const file = pageFile(pathname);
  const page = file === HOME ? { default: HomePage } : await modules[`./${file}`]?.();
  if (!page) throw new Error(`There is no page ${file}.`);
  return page;
}

/** A preloaded page renders without suspending, as prerendering and hydration need. */
export async function preloadPage(pathname: string): Promise<void> {
  components.set(publicPathOf(pathname), (await load(pathname)).default);
}

export function pageAt(pathname: string): ComponentType {
  const path = publicPathOf(pathname);
  const page =
    components.get(path) ??
    lazy(async () => (await Promise.all([load(pathname), path && loadValuesOf(path)]))[0]);
  components.set(path, page);
  return page;
}

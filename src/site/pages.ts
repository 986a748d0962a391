import { lazy, type ComponentType } from 'react';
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
const components = new Map<string, ComponentType>([[HOME, HomePage]]);

export function pageFile(pathname: string): string {
  const path = publicPathOf(pathname);
  return path ? FILES[path] : 'not-found/not-found-page.tsx';
}

function load(file: string) {
  return modules[`./${file}`]?.() ?? Promise.reject(new Error(`There is no page ${file}.`));
}

/** A preloaded page renders without suspending, as prerendering and hydration need. */
export async function preloadPage(pathname: string): Promise<void> {
  const file = pageFile(pathname);
  if (file !== HOME) components.set(file, (await load(file)).default);
}

export function pageAt(pathname: string): ComponentType {
  const file = pageFile(pathname);
  const page = components.get(file) ?? lazy(() => load(file));
  components.set(file, page);
  return page;
}

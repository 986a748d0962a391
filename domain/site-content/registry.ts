import type { Block } from '../blocks/block';
import { ABOUT_US_PAGE } from '../blocks/pages/about-us';
import { ACTIVITIES } from '../blocks/pages/activities';
import { APARTMENT } from '../blocks/pages/apartment';
import { BREAKFAST } from '../blocks/pages/breakfast';
import { CALENDAR } from '../blocks/pages/calendar';
import { CONTACT } from '../blocks/pages/contact';
import { EXTRAS } from '../blocks/pages/extras';
import { GALLERY } from '../blocks/pages/gallery';
import { HOME } from '../blocks/pages/home';
import { IMPRINT_PAGE, PRIVACY_PAGE, TERMS_PAGE } from '../blocks/pages/legal';
import { LINKS_PAGE } from '../blocks/pages/links';
import { LOCATION } from '../blocks/pages/location';
import { NOT_FOUND } from '../blocks/pages/not-found';
import { PRICES } from '../blocks/pages/prices';
import { SHARED } from '../blocks/pages/shared';
import { SINGLE_PAGE } from '../blocks/pages/single-page';
import { STARTER_KIT } from '../blocks/pages/starter-kit';

export interface BlockPage {
  key: string;
  label: string;
  /** Where the hosts can look at it. */
  path: string;
  blocks: Block[];
}

function page(label: string, path: string, named: Record<string, Block>): BlockPage {
  const blocks = Object.values(named);
  return { key: blocks[0]?.page ?? '', label, path, blocks };
}

/** Every block of the site. A page imports only its own, so that a visitor loads no others. */
export const BLOCK_PAGES: readonly BlockPage[] = [
  page('Startseite', '/', HOME),
  page('Ferienwohnung', '/about', APARTMENT),
  page('Erstausstattung', '/about/erstausstattung', STARTER_KIT),
  page('Extras', '/about/extras', EXTRAS),
  page('Lage und Anreise', '/about/lage', LOCATION),
  page('Belegung', '/belegung', CALENDAR),
  page('Preise', '/preise', PRICES),
  page('Frühstück', '/fruehstueck', BREAKFAST),
  page('Über uns', '/about-us', ABOUT_US_PAGE),
  page('Urlaubstipps', '/activities', ACTIVITIES),
  page('Galerie', '/gallery', GALLERY),
  page('Kontakt', '/contact', CONTACT),
  page('Links & Services', '/links', LINKS_PAGE),
  page('Impressum', '/impressum', IMPRINT_PAGE),
  page('AGB', '/agb', TERMS_PAGE),
  page('Datenschutz', '/datenschutz', PRIVACY_PAGE),
  page('Auf mehreren Seiten', '/', SHARED),
  page('Startseite in einem Stück', '/single-page', SINGLE_PAGE),
  page('Seite nicht gefunden', '/gibt-es-nicht', NOT_FOUND),
];

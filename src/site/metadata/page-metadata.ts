import type { BuiltInName } from '#domain/gallery/built-in-pictures';

export const SITE_NAME = 'Lüttje Koje';

export interface PageMetadata {
  /** What the breadcrumb calls the page. */
  name: string;
  title: string;
  description: string;
  keywords: string;
  ogType?: 'website' | 'article';
  ogImage?: BuiltInName;
}

// No price or deadline belongs here: this is built once, and the hosts change those any day.
const PAGES = {
  '/': {
    name: 'Home',
    title: 'Ferienwohnung an der Nordsee in Ostfriesland',
    description:
      'Haustierfreie Ferienwohnung nah am Deich bei Norddeich und Greetsiel. Ganzjährig buchbar, auf Wunsch mit Frühstück.',
    keywords: 'Ferienwohnung, Nordsee, Ostfriesland, haustierfrei',
    ogImage: 'haus-am-deich',
  },
  '/about': {
    name: 'Ferienwohnung',
    title: 'Die Ferienwohnung',
    description:
      'Schlafzimmer, Küche, Wohnbereich, Bad und ein Platz im Freien: die Lüttje Koje Raum für Raum.',
    keywords: 'Ferienwohnung, Ausstattung, Nichtraucher',
  },
  '/about/erstausstattung': {
    name: 'Erstausstattung',
    title: 'Erstausstattung',
    description: 'Wie für Ihre ersten Tage gesorgt ist und wann wir nachfüllen.',
    keywords: 'Erstausstattung, Reisebett, Hochstuhl',
    ogImage: 'kueche',
  },
  '/about/extras': {
    name: 'Extras',
    title: 'Extras',
    description: 'Was Sie zu Ihrem Aufenthalt dazubestellen können, mit allen Preisen.',
    keywords: 'Extras, Fahrräder, Wäschewechsel',
    ogImage: 'radtour',
  },
  '/about/lage': {
    name: 'Lage',
    title: 'Lage und Anreise',
    description: 'Nah am Deich in Ostfriesland: So finden Sie mit Auto oder Bahn zu uns.',
    keywords: 'Anreise, Norden, Norddeich, Greetsiel',
    ogImage: 'deich',
  },
  '/belegung': {
    name: 'Belegung',
    title: 'Belegung und freie Termine',
    description: 'Freie Tage im Kalender finden, den Gesamtpreis sehen und unverbindlich anfragen.',
    keywords: 'Belegungskalender, freie Termine',
  },
  '/preise': {
    name: 'Preise',
    title: 'Preise und Konditionen',
    description: 'Preise je Saison, Gästebeitrag, Zahlung und Stornierung auf einen Blick.',
    keywords: 'Preise, Saison, Gästebeitrag',
  },
  '/fruehstueck': {
    name: 'Frühstück',
    title: 'Frühstück',
    description:
      'Ausschlafen und sich ums Frühstück nicht kümmern müssen: unser Angebot für Ihren Morgen.',
    keywords: 'Ferienwohnung mit Frühstück, Frühstückskorb',
    ogImage: 'fruehstueck',
  },
  '/about-us': {
    name: 'Über uns',
    title: 'Über uns',
    description: 'Moin! Lernen Sie die Gastgeber der Lüttje Koje kennen.',
    keywords: 'Gastgeber, Ostfriesland',
  },
  '/activities': {
    name: 'Urlaubstipps',
    title: 'Urlaubstipps & Aktivitäten',
    description:
      'Wattenmeer, Radtouren, Kutterhäfen und Teezeit: Ideen für Ihre Tage in Ostfriesland.',
    keywords: 'Wattwanderung, Radfahren, Ausflüge',
    ogType: 'article',
    ogImage: 'leuchtturm',
  },
  '/links': {
    name: 'Links & Services',
    title: 'Links & Services',
    description: 'Gezeiten, Fähren, Wetter und Notrufnummern für Ihren Urlaub an der Küste.',
    keywords: 'Gezeiten, Fähren, Notruf',
    ogImage: 'wattenmeer',
  },
  '/gallery': {
    name: 'Galerie',
    title: 'Galerie',
    description: 'Bilder aus der Lüttje Koje, vom Deich und von der Küste.',
    keywords: 'Bilder, Galerie, Nordsee',
    ogImage: 'hafen',
  },
  '/contact': {
    name: 'Kontakt',
    title: 'Kontakt und Anfrage',
    description: 'Fragen Sie Ihren Wunschtermin unverbindlich an. Wir antworten persönlich.',
    keywords: 'Kontakt, Buchungsanfrage',
  },
  '/impressum': {
    name: 'Impressum',
    title: 'Impressum',
    description: 'Wer diese Website betreibt und wie Sie uns erreichen.',
    keywords: 'Impressum',
  },
  '/agb': {
    name: 'AGB',
    title: 'Allgemeine Geschäftsbedingungen',
    description: 'Die Bedingungen für Buchung, Zahlung, Stornierung und Aufenthalt.',
    keywords: 'AGB, Stornierung',
  },
  '/datenschutz': {
    name: 'Datenschutz',
    title: 'Datenschutzerklärung',
    description: 'Welche Daten wir wofür verarbeiten und welche Rechte Sie haben.',
    keywords: 'Datenschutz',
  },
} satisfies Record<string, PageMetadata>;

/** Other addresses of the same content. Search engines are pointed to the original. */
const ALIASES = {
  '/erstausstattung': '/about/erstausstattung',
  '/extras': '/about/extras',
  '/lage': '/about/lage',
  '/single-page': '/',
  '/old': '/',
} as const;

type CanonicalPath = keyof typeof PAGES;
export type PublicPath = CanonicalPath | keyof typeof ALIASES;

export const PUBLIC_PATHS = Object.keys({ ...PAGES, ...ALIASES }) as PublicPath[];

/** Forgives a closing slash and capital letters. */
export function publicPathOf(pathname: string): PublicPath | undefined {
  const cleaned = pathname.toLowerCase().replace(/(.)\/+$/, '$1');
  return PUBLIC_PATHS.find((path) => path === cleaned);
}

const isAlias = (path: PublicPath): path is keyof typeof ALIASES => path in ALIASES;

export const canonicalPath = (path: PublicPath): CanonicalPath =>
  isAlias(path) ? ALIASES[path] : path;

export const metadataOf = (path: PublicPath): PageMetadata => PAGES[canonicalPath(path)];

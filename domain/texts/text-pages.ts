export const TEXT_PAGE_TITLES = {
  'about-us': 'Über uns',
  links: 'Links & Services',
  impressum: 'Impressum',
  agb: 'Allgemeine Geschäftsbedingungen',
  datenschutz: 'Datenschutzerklärung',
} as const;

/** A page that the hosts can rewrite: the id of its `SiteText`, and its path without the slash. */
export type TextPage = keyof typeof TEXT_PAGE_TITLES;

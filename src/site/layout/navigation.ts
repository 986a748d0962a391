export const MAIN_NAVIGATION = [
  ['/about', 'Ferienwohnung'],
  ['/belegung', 'Belegung'],
  ['/preise', 'Preise'],
  ['/fruehstueck', 'Frühstück'],
  ['/about-us', 'Über uns'],
  ['/activities', 'Urlaubstipps'],
  ['/gallery', 'Galerie'],
  ['/contact', 'Kontakt'],
] as const;

export const LEGAL_NAVIGATION = [
  ['/impressum', 'Impressum'],
  ['/agb', 'AGB'],
  ['/datenschutz', 'Datenschutz'],
] as const;

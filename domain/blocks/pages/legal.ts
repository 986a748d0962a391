import { banner, blocksOf } from '../block';

export const IMPRINT_PAGE = blocksOf('impressum', { banner: banner('Impressum') });

export const TERMS_PAGE = blocksOf('agb', {
  banner: banner('AGB', 'Allgemeine Geschäftsbedingungen für Ihren Aufenthalt'),
});

export const PRIVACY_PAGE = blocksOf('datenschutz', {
  banner: banner('Datenschutz', 'Welche Daten wir wofür verarbeiten und welche Rechte Sie haben'),
});

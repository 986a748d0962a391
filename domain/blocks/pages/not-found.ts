import { banner, blocksOf } from '../block';

export const NOT_FOUND = blocksOf('not-found', {
  banner: banner('Seite nicht gefunden'),
  ebb: {
    title: 'Hier ist gerade Ebbe',
    text: 'Unter dieser Adresse gibt es keine Seite. Vielleicht hat sich ein Tippfehler eingeschlichen, oder der Link ist veraltet.',
    picture: 'wattenmeer',
  },
});

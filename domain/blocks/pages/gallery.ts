import { banner, blocksOf, ending } from '../block';

export const GALLERY = blocksOf('gallery', {
  banner: banner('Galerie', 'Drinnen, draußen und ein Stück den Deich entlang.'),
  ending: ending(
    'Virtueller Rundgang',
    'Sie möchten sich vor der Buchung genauer umsehen? Einen virtuellen Rundgang durch die Wohnung gibt es auf Anfrage.',
  ),
});

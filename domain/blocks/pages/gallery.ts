import { banner, blocksOf, ending } from '../block';

export const GALLERY = blocksOf('gallery', {
  banner: banner('Galerie', 'Drinnen, draußen und ein Stück den Deich entlang.'),
  drawings: {
    label: 'Illustrationen, solange Sie keine Fotos zeigen',
    text: 'Unsere Illustrationen stimmen Sie auf die Küste ein; die tatsächlichen Räume zeigen sie nicht. Fragen Sie uns gern nach Fotos.',
  },
  ending: ending(
    'Virtueller Rundgang',
    'Sie möchten sich vor der Buchung genauer umsehen? Einen virtuellen Rundgang durch die Wohnung gibt es auf Anfrage.',
  ),
});

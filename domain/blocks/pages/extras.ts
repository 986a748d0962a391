import { banner, blocksOf, ending } from '../block';

export const EXTRAS = blocksOf('extras', {
  banner: banner('Extras', 'Alles kann, nichts muss.', 'radtour'),
  intro: {
    title: 'Ein bisschen mehr Urlaub',
    text: 'Bestellen Sie dazu, was Ihnen die Tage leichter macht: gleich mit der Anfrage oder später. Sie zahlen nur, was Sie bestellt haben.\n\nReisebett und Hochstuhl sind kostenlos.',
    picture: null,
  },
  ending: ending(
    'Erst der Termin, dann die Wünsche',
    'Sie müssen sich jetzt noch nicht festlegen. Nach der Buchung bestellen Sie Extras auf Ihrer persönlichen Gästeseite.',
  ),
});

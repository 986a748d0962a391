import { banner, blocksOf, ending } from '../block';

export const BREAKFAST = blocksOf('fruehstueck', {
  banner: banner(
    'Frühstück',
    'Ausschlafen dürfen Sie selbst. Den Rest übernehmen wir.',
    'fruehstueck',
  ),
  intro: {
    title: 'Erst mal in Ruhe frühstücken',
    text: 'Eine eigene Wohnung haben und trotzdem nicht zum Bäcker müssen: Bei uns geht beides. Das Frühstück ist ein Angebot und kein Muss.\n\nVertragen Sie etwas nicht? Sagen Sie es uns bitte bei der Bestellung.',
    picture: null,
  },
  ending: ending(
    'Appetit bekommen?',
    'Suchen Sie sich Ihre Tage aus und schreiben Sie in die Anfrage, an welchen Sie frühstücken möchten. Sie können sich auch später noch entscheiden.',
    'aussenbereich',
  ),
});

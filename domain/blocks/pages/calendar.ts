import { banner, blocksOf, ending } from '../block';

export const CALENDAR = blocksOf('belegung', {
  banner: banner(
    'Belegung',
    'Wählen Sie Anreise und Abreise. Den ganzen Preis sehen Sie sofort, noch bevor Sie anfragen.',
  ),
  allYear: { title: 'Ganzjährig buchbar', text: '', picture: 'leuchtturm' },
  ending: ending(
    'Ihr Wunschtermin ist schon belegt?',
    'Schreiben Sie uns, wann Sie sonst noch reisen könnten. Wir schauen gern mit Ihnen nach einer Lücke.',
  ),
});

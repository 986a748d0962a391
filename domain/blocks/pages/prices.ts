import { banner, blocksOf, ending } from '../block';

export const PRICES = blocksOf('preise', {
  banner: banner(
    'Preise',
    'Was eine Nacht kostet und was dazukommt. Eine Buchungsgebühr gibt es bei uns nicht.',
  ),
  byArrival: {
    label: 'Hinweis, wenn der Preis des Anreisetags gilt',
    text: 'Für Ihren ganzen Aufenthalt gilt der Preis des Anreisetags, auch wenn die Saison dazwischen wechselt. Frühstück und Extras kommen nur hinzu, wenn Sie sie bestellen.',
  },
  byNight: {
    label: 'Hinweis, wenn jede Nacht ihren Preis hat',
    text: 'Jede Nacht kostet den Preis der Saison, in die sie fällt. Frühstück und Extras kommen nur hinzu, wenn Sie sie bestellen.',
  },
  furtherGuests: {
    title: 'Weitere Person',
    text: 'Pro Nacht, nach dem Alter bei der Anreise. Reisebett und Hochstuhl bekommen Sie auf Anfrage kostenlos.\nDie Wohnung bietet Platz für höchstens {{max_personen}}, Kleinkinder eingerechnet.',
    keepsTitle: true,
  },
  resortTax: {
    title: 'Gästebeitrag',
    text: 'Die Kurtaxe der Gemeinde zahlen Sie bei der Anreise.',
    keepsTitle: true,
  },
  payment: {
    title: 'Zahlung',
    text: 'Eine Anfrage kostet nichts. Sie zahlen erst, wenn Ihre Buchung bestätigt ist.',
    keepsTitle: true,
  },
  cancellation: {
    title: 'Stornierung',
    text: 'Als Anteil des Unterkunftspreises. Alles Weitere steht in den AGB.',
    keepsTitle: true,
  },
  ending: ending(
    'Ihr Preis bleibt Ihr Preis',
    'Haben Sie einmal gebucht, bleibt es beim Preis der Unterkunft, auch wenn wir unsere Preise später ändern.',
    'strand',
  ),
});

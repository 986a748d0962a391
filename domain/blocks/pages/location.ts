import { banner, blocksOf, ending } from '../block';

export const LOCATION = blocksOf('lage', {
  banner: banner(
    'Lage und Anreise',
    'Dort, wo das Land aufhört und das Watt anfängt.',
    'leuchtturm',
  ),
  intro: {
    title: 'Hinterm Deich in Ostfriesland',
    text: 'Die Lüttje Koje liegt nah am Deich. Das Land ist flach und der Himmel weit: gute Aussichten für alle, die gern Rad fahren.',
    picture: null,
  },
  travel: { title: 'So kommen Sie zu uns', text: '' },
  car: {
    title: 'Mit dem Auto',
    text: 'Über die A 31 bis Emden und von dort weiter in Richtung Norden. Aus Richtung Bremen und Oldenburg führt die A 28 bei Leer auf die A 31.',
  },
  train: {
    title: 'Mit der Bahn',
    text: 'Fahren Sie über Emden bis zum Bahnhof Norden. Für das letzte Stück nehmen Sie am besten ein Taxi oder das Rad.',
  },
  arrival: {
    title: 'Ankommen',
    hasRows: true,
    text: 'Check-in: ab {{checkin}}\nCheck-out: bis {{checkout}}\nSchlüsselübergabe: nach Absprache',
  },
  route: {
    title: 'Ihre Route',
    text: 'Die Links öffnen den Kartendienst Ihrer Wahl. Erst dann erfährt er von Ihrem Besuch.',
    keepsTitle: true,
  },
  ending: ending(
    'Den Weg kennen Sie jetzt',
    'Bleibt die Frage, wann Sie losfahren. Der Kalender zeigt Ihnen, welche Tage noch frei sind.',
    'deich',
  ),
});

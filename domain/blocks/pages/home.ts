import { banner, blocksOf, ending } from '../block';

export const HOME = blocksOf('home', {
  banner: {
    ...banner(
      'Lüttje Koje',
      'Ihre Ferienwohnung hinterm Deich. Mit viel Himmel, viel Ruhe und, wenn Sie mögen, Frühstück.',
      'haus-am-deich',
    ),
    kicker: 'Urlaub an der Nordsee',
    role: 'home',
  },
  highlight: {
    label: 'Stichwort neben dem Preis',
    title: 'Haustierfrei',
    text: 'und ganzjährig buchbar',
  },
  welcome: {
    kicker: 'Moin und willkommen',
    title: 'Hier geben die Gezeiten den Takt vor',
    text: '„Lüttje Koje“ ist Plattdeutsch für einen kleinen, geborgenen Schlafplatz. Unserer liegt in Ostfriesland, nah am Deich.\n\nMorgens mit dem Rad ans Wasser, nachmittags Tee mit Kluntje, abends zusehen, wie die Sonne im Watt versinkt. Mehr muss an einem Urlaubstag gar nicht passieren.',
    picture: 'deich',
  },
  glance: { title: 'Die Wohnung auf einen Blick', text: '' },
  reasons: { title: 'Drei gute Gründe zu bleiben', text: '' },
  apartment: {
    title: 'Ihre eigene Koje',
    text: 'Schlafen, kochen, lesen, draußen sitzen. Ohne Haustiere und ohne Rauch.',
    picture: 'schlafzimmer',
  },
  breakfast: {
    title: 'Frühstück auf Wunsch',
    text: 'Niemand muss früh zum Bäcker. Sagen Sie uns Bescheid, und wir kümmern uns um Ihren Morgen.',
    picture: 'fruehstueck',
  },
  coast: {
    title: 'Watt, Wind und Häfen',
    text: 'Krabbenkutter in Greetsiel, Inselfähren in Norddeich und dazwischen das Weltnaturerbe Wattenmeer.',
    picture: 'hafen',
  },
  direct: { title: 'Warum Sie am besten hier buchen', text: '' },
  directPrice: {
    title: 'Der ganze Preis, vorab',
    text: 'Der Kalender rechnet Ihnen alles aus, auch den Gästebeitrag. Eine Buchungs- oder Servicegebühr kommt nicht dazu.',
  },
  directHosts: {
    title: 'Ohne Umweg zu uns',
    text: 'Sie schreiben mit Ihren Gastgebern und hören innerhalb von {{antwortzeit}} von uns. Fragen kostet nichts und bindet Sie nicht.',
  },
  directWishes: {
    title: 'Platz für Ihre Wünsche',
    text: 'Frühstück, ein Reisebett, eine späte Anreise: Das sprechen Sie gleich mit uns ab.',
  },
  ending: ending(
    'Wann dürfen wir Sie erwarten?',
    'Wählen Sie Ihre Tage im Kalender. Sie sehen sofort, ob wir frei sind und was Ihr Urlaub kostet.',
    'wattenmeer',
  ),
});

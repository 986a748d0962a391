import { banner, blocksOf, ending } from '../block';

export const ACTIVITIES = blocksOf('activities', {
  banner: banner(
    'Urlaubstipps & Aktivitäten',
    'Für Tage mit Rückenwind und Tage mit Schietwetter.',
    'strand',
  ),
  planning: { title: 'Praktisches für die Planung', text: '' },
  nearby: { title: 'In der Nähe', text: '' },
  season: {
    title: 'Beste Reisezeit',
    text: 'Von April bis September sind die Tage lang und mild genug für Strand, Watt und Rad.\n\nWer Stille sucht, kommt im Herbst oder Winter. Wir haben das ganze Jahr geöffnet.',
  },
  packing: {
    title: 'Das gehört in den Koffer',
    text: '- Wind- und Regenjacke\n- Ein warmer Pullover, auch im Sommer\n- Sonnencreme und Mütze\n- Alte Schuhe oder Socken fürs Watt\n- Ein Fernglas',
  },
  ending: ending(
    'Mehr Pläne als Urlaubstage?',
    'Dann bleiben Sie ein paar Nächte länger. Ebbe und Flut, Fähren und Wetter finden Sie bei unseren Links.',
    'abend',
  ),
});

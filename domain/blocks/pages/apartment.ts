import { banner, blocksOf, ending } from '../block';

export const APARTMENT = blocksOf('about', {
  banner: banner(
    'Ferienwohnung',
    'Haustierfrei, rauchfrei und nah am Deich: gemacht für ruhige Tage an der Küste.',
    'abend',
  ),
  glance: { title: 'Auf einen Blick', text: '' },
  rooms: { title: 'Raum für Raum', text: '' },
  bedroom: {
    title: 'Schlafzimmer',
    text: 'Die eigentliche Koje. Nach einem Tag im Seewind fallen die Augen von allein zu, und den Wecker dürfen Sie zu Hause lassen.',
    picture: 'schlafzimmer',
  },
  kitchen: {
    title: 'Küche und Essplatz',
    text: 'Hier kommt auf den Tisch, was Sie unterwegs gefunden haben: Krabben aus Greetsiel, Käse vom Markt, ein Stück Kuchen zum Tee. Gegessen wird, wann es Ihnen passt.',
    picture: 'kueche',
  },
  livingRoom: {
    title: 'Wohnbereich',
    text: 'Für die Stunden, in denen der Regen quer kommt, und für lange Abende. Füße hoch, Buch auf, die nächste Radtour planen.',
    picture: 'wohnbereich',
  },
  bathroom: {
    title: 'Badezimmer',
    text: 'Schlick von den Füßen, Salz aus den Haaren, wieder warm werden: der erste Weg nach jeder Wattwanderung.',
    picture: 'bad',
  },
  outdoor: {
    title: 'Außenbereich',
    text: 'Nehmen Sie die Tasse mit nach draußen. Über Ostfriesland ist so viel Himmel, dass das Zuschauen für einen ganzen Nachmittag reicht.',
    picture: 'aussenbereich',
  },
  services: {
    title: 'Weitere Leistungen',
    text: 'Reisebett und Hochstuhl stellen wir Ihnen auf Anfrage kostenlos bereit, und das Frühstück machen wir gern für Sie.',
  },
  starterKit: {
    title: 'Erstausstattung',
    text: 'Erst einmal ankommen: Für den Anfang ist gesorgt.',
  },
  extras: { title: 'Extras', text: 'Was den Urlaub leichter macht, bestellen Sie einfach dazu.' },
  location: { title: 'Lage', text: 'Was in der Nähe liegt und wie Sie zu uns kommen.' },
  goodToKnow: { title: 'Gut zu wissen', text: '' },
  arrival: {
    title: 'An- und Abreise',
    hasRows: true,
    text: 'Check-in: ab {{checkin}}\nCheck-out: bis {{checkout}}\nSchlüsselübergabe: nach Absprache\nSpäte Anreise: nach Absprache\nSpäter Check-out (je nach Verfügbarkeit): buchbar',
  },
  houseRules: {
    title: 'Hausregeln',
    hasRows: true,
    text: 'Gäste (Kleinkinder zählen mit): bis {{max_personen}}\nRuhezeit: {{ruhezeit}}\nHaustiere: nicht erlaubt\nRauchen: nicht erlaubt\nOffenes Feuer: nicht erlaubt',
  },
  why: { title: 'Warum die Lüttje Koje?', text: '' },
  whyDike: {
    title: 'Nah am Deich',
    text: 'Oben auf der Deichkrone liegt Ihnen das Wattenmeer zu Füßen, bei jeder Tide anders.',
  },
  whyHosts: {
    title: 'Direkt bei uns',
    text: 'Sie buchen ohne Buchungsgebühr bei Ihren Gastgebern und wissen immer, wen Sie fragen können.',
  },
  whySeasons: {
    title: 'Das ganze Jahr',
    text: 'Lämmer im Frühling, lange Sommerabende, Zugvögel im Herbst und Tee bei Wintersturm.',
  },
  questions: { title: 'Fragen und Antworten', text: '' },
  ending: ending(
    'Passt die Koje zu Ihnen?',
    'Dann fehlt nur noch der Termin. Und wenn Sie vorher etwas über die Wohnung wissen möchten, fragen Sie uns einfach.',
  ),
});

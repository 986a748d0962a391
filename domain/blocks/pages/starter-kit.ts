import { banner, blocksOf, ending } from '../block';

export const STARTER_KIT = blocksOf('erstausstattung', {
  banner: banner('Erstausstattung', 'Damit Ihr Urlaub nicht im Supermarkt beginnt.', 'kueche'),
  intro: {
    title: 'Für den Anfang ist gesorgt',
    text: 'Wenn Sie ankommen, liegt in der Wohnung eine Erstausstattung bereit. Stellen Sie also in Ruhe die Koffer ab und gehen Sie erst einmal auf den Deich.',
    picture: null,
  },
  later: { title: 'Und danach?', text: '' },
  refill: {
    title: 'Wir füllen nach',
    text: 'Bleiben Sie länger, füllen wir die Erstausstattung für jede weitere Woche einmal auf.',
  },
  more: {
    title: 'Wenn etwas ausgeht',
    text: 'Was Sie zwischendurch bei uns bekommen, steht bei den Extras.',
  },
  children: {
    title: 'Für die Lütten',
    text: 'Reisebett und Hochstuhl sind kostenlos. Kreuzen Sie in Ihrer Anfrage an, was Sie brauchen.',
  },
  ending: ending(
    'Muss das mit in den Koffer?',
    'Sie möchten vor dem Packen wissen, ob etwas Bestimmtes da ist? Eine kurze Nachricht genügt.',
  ),
});

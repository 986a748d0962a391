import { blocksOf } from '../block';

export const SHARED = blocksOf('shared', {
  petFree: {
    kicker: 'Für Gäste mit Allergien',
    title: 'Was „haustierfrei“ bei uns heißt',
    text: 'Haustiere sind in der Wohnung nicht erlaubt, auch nicht für eine Nacht. Ihre Vorgänger durften also weder Hund noch Katze mitbringen. Geraucht wird hier ebenfalls nicht.\n\nFrei von Allergenen ist trotzdem keine Wohnung: Tierhaare reisen an Kleidung mit, und draußen gibt es Pollen und Weidetiere. Wie Sie reagieren, können wir deshalb nicht versprechen. Schreiben Sie uns vor der Buchung, worauf es für Sie ankommt.',
    picture: null,
  },
  reviews: { title: 'Das sagen unsere Gäste', text: '' },
  stayFacts: {
    label: 'Eckdaten bei Belegung und Kontakt',
    hasRows: true,
    text: 'Mindestaufenthalt (kürzer auf Anfrage, mit Kurzaufenthaltszuschlag): {{mindestaufenthalt}}\nGäste (Kleinkinder zählen mit): bis {{max_personen}}\nCheck-in: ab {{checkin}}\nCheck-out: bis {{checkout}}\nHaustiere: nicht erlaubt\nUnsere Antwort: binnen {{antwortzeit}}',
  },
  footer: {
    label: 'Satz am Fuß jeder Seite',
    text: 'Ihre haustierfreie Ferienwohnung am Deich in Ostfriesland.',
  },
});

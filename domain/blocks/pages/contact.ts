import { banner, blocksOf } from '../block';

export const CONTACT = blocksOf('contact', {
  banner: banner(
    'Kontakt',
    'Ob Wunschtermin oder kurze Frage: Schreiben Sie uns, wir antworten persönlich.',
  ),
  goodToKnow: { title: 'Gut zu wissen', text: '' },
  reach: { title: 'So erreichen Sie uns', text: '' },
  next: {
    title: 'So geht es weiter',
    text: '1. Sie schicken uns Ihre unverbindliche Anfrage.\n2. Wir antworten innerhalb von {{antwortzeit}}.\n3. Erst wenn Ihre Buchung bestätigt ist, zahlen Sie.',
    picture: null,
  },
});

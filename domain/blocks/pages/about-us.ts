import { banner, blocksOf, ending } from '../block';

export const ABOUT_US_PAGE = blocksOf('about-us', {
  banner: banner('Über uns', 'Ihre Gastgeber in der Lüttje Koje'),
  portrait: { label: 'Ihre Vorstellung mit Foto', picture: 'abend', role: 'hosts' },
  ending: ending(
    'Und wer sind Sie?',
    'Erzählen Sie uns, wann Sie kommen möchten und worauf Sie sich freuen. Wir antworten selbst.',
  ),
});

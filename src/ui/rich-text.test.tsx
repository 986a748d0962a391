import { render } from '@testing-library/react';
import { MemoryRouter } from 'react-router-dom';
import { expect, test } from 'vitest';
import { toPlainText } from '#domain/texts/typed/plain-text';
import { RichText } from './rich-text';

function shown(markdown: string) {
  const { container } = render(<RichText markdown={markdown} />, { wrapper: MemoryRouter });
  return container.firstElementChild as HTMLElement;
}

test.each([
  '15. März\n1. November\n24. Dezember',
  '1. Mai\n2. Juni',
  '1. bis 3. Oktober\n2. bis 6. Januar',
  '1. Advent\n2. Advent',
  '3. Person auf dem Sofa',
  '1. Reihe am Deich',
  '1) Schlüssel\n5) Müll',
  '2027. Ein gutes Jahr',
  'Gäst*innen und Freund*innen',
  'Gäst_innen und Freund_innen, jede*r und ein*e',
  'Gäste und *innen, Freund*',
  'Betten: 2*90*200 oder 2 * 80 * 200',
  '4**** Sterne, früher 3*** oder 2** und 1**',
  'Frühstück* und Räder**\n* auf Anfrage\n** gegen Gebühr',
  '+ 49 4931 12345',
  '#nordsee\n#1 am Deich',
  '> 7 Nächte: Rabatt\n>14 Nächte: mehr',
  'Wie geht`s? Hier gibt`s Tee.',
  '~5 km bis ~~10~~ km, ==flach==',
  '>\n>\n>',
  'Hinweis\n    eingerückt',
  'Preise\n======',
  '[Hinweis]: Schlüssel\n[1] [x] [Haus](hinten)',
  '<Name> &copy; <b>fett</b> <!-- da -->',
  'Strand | Watt | Hafen :-) \\o/',
  'Name: ________ Datum: ________',
])('%j stays as typed on a page and in a mail', (typed) => {
  const page = shown(typed);
  expect(page.textContent).toBe(typed);
  expect([...page.querySelectorAll('*')].map(({ tagName }) => tagName)).toEqual(['P']);
  expect(toPlainText(typed)).toBe(typed);
});

test.each([
  ['# Moin\n### Tee', '<h2>Moin</h2><h3>Tee</h3>'],
  ['**Gäst*innen** und *Tee*', '<p><strong>Gäst*innen</strong> und <em>Tee</em></p>'],
  ['Dabei:\n- 15. März\n- Tee', '<p>Dabei:</p><ul><li>15. März</li><li>Tee</li></ul>'],
  ['* Tee\n* Rad\n  - groß', '<ul><li>Tee</li><li>Rad<ul><li>groß</li></ul></li></ul>'],
  ['1. Anfragen\n2. Buchen\n7. Tag', '<ol><li>Anfragen</li><li>Buchen</li></ol><p>7. Tag</p>'],
  ['> Moin\n\n---', '<blockquote>Moin</blockquote><hr>'],
  ['15\\. März, \\*so\\*', '<p>15. März, *so*</p>'],
  ['| a |\n|---|\n| 1 |', '<table><tbody><tr><th>a</th></tr><tr><td>1</td></tr></tbody></table>'],
  ['![Deich](https://example.org/a.png)', '<p>Deich</p>'],
  ['[a](javascript:alert(1)) [b](//example.org)', '<p>a b</p>'],
])('the marks in %j keep their meaning', (typed, html) => {
  expect(shown(typed).innerHTML).toBe(html);
});

test.each([
  ['[AGB](/agb)', '/agb', 'AGB (https://koje.example/agb)'],
  [
    '[Ort](www.example.org/a_(b))',
    'https://www.example.org/a_(b)',
    'Ort (https://www.example.org/a_(b))',
  ],
  [
    'Siehe https://example.org/_a_/b.',
    'https://example.org/_a_/b',
    'Siehe https://example.org/_a_/b.',
  ],
  ['An a\\_b@example.org.', 'mailto:a_b@example.org', 'An a_b@example.org.'],
])('%j is a link', (typed, address, inMail) => {
  expect(shown(typed).querySelector('a')?.getAttribute('href')).toBe(address);
  expect(toPlainText(typed, 'https://koje.example')).toBe(inMail);
});

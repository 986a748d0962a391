import { expect, test } from 'vitest';
import { markLines, markWords } from './apply-mark';

/** Guillemets stand for the selection. */
const select = (shown: string) => ({
  text: shown.replace(/[‹›]/g, ''),
  from: shown.indexOf('‹'),
  to: shown.indexOf('›') - 1,
});

test.each([
  ['Ein ‹Tee ›bitte', 'Ein **Tee** bitte'],
  ['Ein Frü‹›hstück', 'Ein **Frühstück**'],
  ['Ein Tee‹›', 'Ein **Tee**'],
  ['Ein **‹Tee›**', 'Ein Tee'],
  ['‹›', '**Text**'],
])('"Fett" makes of %j the text %j', (before, after) => {
  expect(markWords(select(before), '**', '**').text).toBe(after);
});

test.each([
  ['Dabei:\nT‹ee\nRad\n›Ende', 'Dabei:\n- Tee\n- Rad\nEnde'],
  ['- Te‹›e', 'Tee'],
  ['## ‹›Tee', '- Tee'],
  ['Tee\n‹›', 'Tee\n- '],
])('"Liste" makes of %j the text %j', (before, after) => {
  expect(markLines(select(before), '- ').text).toBe(after);
});

const CARDINALS = [
  'ein|eine|einem|einen|einer|eins|one|een',
  'zwei|zwo|beiden|two|twee',
  'drei|three|drie',
  'vier|four',
  'fuenf|five|vijf',
  'sechs|six|zes',
  'sieben|seven|zeven',
  'acht|eight',
  'neun|nine',
  'zehn|ten|tien',
  'elf|eleven',
  'zwoelf|twelve',
  'dreizehn|thirteen',
  'vierzehn|fourteen',
  'fuenfzehn|fifteen',
  'sechzehn|sixteen',
  'siebzehn|seventeen',
  'achtzehn|eighteen',
  'neunzehn|nineteen',
  'zwanzig|twenty',
];

const UNITS = ['ein', 'zwei', 'drei', 'vier', 'fuenf', 'sechs', 'sieben', 'acht', 'neun'];

/** Stems, from the first of a month to the thirty-first. */
const ORDINALS = [
  ...['erst', 'zweit', 'dritt', 'viert', 'fuenft', 'sechst', 'siebt', 'acht'],
  ...CARDINALS.slice(8, 19).map((words) => `${words.split('|')[0]}t`),
  'zwanzigst',
  ...UNITS.map((unit) => `${unit}undzwanzigst`),
  'dreissigst',
  'einunddreissigst',
];

const VALUES = new Map(
  CARDINALS.flatMap((words, index) => words.split('|').map((word) => [word, index + 1] as const)),
);

/** Pattern source for a small number, in digits or as a word. */
export const COUNT = `(?:(?<![\\d.]|\\d,)\\d{1,2}(?!\\d)|\\b(?:${[...VALUES.keys()].join('|')}|an?(?= )))`;

export const countOf = (text: string): number =>
  /^an?$/.test(text) ? 1 : (VALUES.get(text) ?? Number(text));

/** "dritt" is 3, as in "zu dritt" and "am dritten"; 0 for any other word. */
export const ordinalOf = (stem: string): number => ORDINALS.indexOf(stem) + 1;

export const ORDINAL_STEM = `(?:${ORDINALS.join('|')})`;

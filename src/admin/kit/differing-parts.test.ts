import { expect, test } from 'vitest';
import { differingParts } from './differing-parts';

test('short texts are shown whole', () => {
  expect(differingParts('Bis bald', 'Bis dann')).toEqual(['Bis bald', 'Bis dann']);
});

test('of long texts, the place where they differ is shown with its surroundings', () => {
  const [before, after] = ['a'.repeat(500), 'z'.repeat(500)];
  const around = (text: string) => `… ${'a'.repeat(60)}${text}${'z'.repeat(60)} …`;
  expect(differingParts(`${before}NEU${after}`, before + after)).toEqual([
    around('NEU'),
    around(''),
  ]);
});

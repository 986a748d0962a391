import { Linter } from 'eslint';
import tseslint from 'typescript-eslint';
import { expect, test } from 'vitest';
import { cyclesAmong, folderCycles } from './folder-cycles.js';

const pairs = (text: string) => text.split(', ').map((pair) => pair.split(' > '));

test.each([
  ['two folders', 'src/a/x > src/b/y, src/b/z > src/a/w', 'src/a → src/b → src/a'],
  [
    'three folders, through their subfolders',
    'src/a/in/x > src/b/x, src/b/in/x > src/c/x, src/c/x > src/a/x',
    'src/a → src/b → src/c → src/a',
  ],
  [
    'a folder and its subfolder',
    'src/a/x > src/a/in/x, src/a/in/y > src/a/y',
    'src/a/* → src/a/in → src/a/*',
  ],
])('a cycle between %s is named', (_, imports, way) => {
  expect(cyclesAmong(pairs(imports))(...pairs(imports)[0])).toContain(way);
});

test('two ways to one folder, and imports within a folder, are no cycle', () => {
  const imports = pairs(
    'src/a/x > src/b/x, src/a/x > src/c/x, src/b/x > src/c/x, src/c/x > src/c/y, src/c/y > src/c/x',
  );
  const cycleOf = cyclesAmong(imports);
  expect(imports.filter((pair) => cycleOf(...pair))).toEqual([]);
});

test.each([
  ['domain/days/new.ts', "import type { Tariff } from '../pricing/tariff';", 1],
  ['src/admin/kit/new.ts', "export const load = () => import('../bookings/status-badge');", 1],
  ['src/api/new.ts', "export * from '#api/bookings/bookings';", 1],
  ['domain/pricing/new.ts', "import type { Day } from '../days/day';", 0],
])('in %s the linter finds, for `%s`, %i cycles', (file, code, count) => {
  const messages = new Linter().verify(
    code,
    {
      files: ['**/*.ts'],
      languageOptions: { parser: tseslint.parser },
      plugins: { project: { rules: { cycles: folderCycles } } },
      rules: { 'project/cycles': 'error' },
    },
    file,
  );
  expect(messages.map(({ ruleId }) => ruleId)).toEqual(Array(count).fill('project/cycles'));
});

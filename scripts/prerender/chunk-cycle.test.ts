import { expect, test } from 'vitest';
import { refuseChunkCycle } from './chunk-cycle';

test('chunks may share an import, but not import each other', () => {
  const chunks = { page: { imports: ['kit', 'icons'] }, kit: { imports: ['icons'] }, icons: {} };
  expect(() => refuseChunkCycle(chunks)).not.toThrow();
  expect(() => refuseChunkCycle({ ...chunks, icons: { imports: ['kit'] } })).toThrow(
    'kit → icons → kit',
  );
});

import { readSheets } from '../../sheets/read-file';
import type { Table } from '../../sheets/table';
import type { Mapping } from './fields';
import { tableIn } from './find-header';
import { guessColumns } from './guess-columns';
import { mappingProblem } from './read-entries';

export interface GuessedSheet {
  name: string;
  table: Table;
  mapping: Mapping;
}

/** A workbook may begin with a summary, so sheets of stays come first, then those of guests. */
function usefulness({ mapping }: GuessedSheet): number {
  if (mappingProblem(mapping)) return 0;
  return mapping.includes('checkIn') || mapping.includes('period') ? 2 : 1;
}

/** Each sheet of a file with its header found and its columns guessed. */
export async function guessSheets(file: Blob): Promise<GuessedSheet[]> {
  const guessed = (await readSheets(file)).map((sheet) => {
    const table = tableIn(sheet);
    return { name: sheet.name, table, mapping: guessColumns(table) };
  });
  return guessed.sort((a, b) => usefulness(b) - usefulness(a));
}

/** The name that may hold the year which a sheet's dates lack. */
export const originOf = ({ name }: GuessedSheet, fileName: string): string =>
  /20\d\d/.test(name) ? name : fileName;

import { z } from 'zod';
import { line, optional, wholeNumber } from '../input/fields';

/** A list begins with so many rows, and doubles them on request up to `MOST_ROWS`. */
export const FIRST_ROWS = 50;
export const MOST_ROWS = 6400;

export const searchField = optional(line('Suche', 200)).transform((typed) => typed ?? '');

export const listInput = z.object({
  search: searchField,
  limit: optional(wholeNumber('Zeilen', 1, MOST_ROWS)).transform((rows) => rows ?? FIRST_ROWS),
});

import { allRows } from '../../../shared/tables';

/** The findings about the backend itself, by their id in `UPKEEP`. */
export async function upkeep(): Promise<Partial<Record<string, string[]>>> {
  return Object.fromEntries((await allRows('Upkeep')).map(({ id, findings }) => [id, findings]));
}

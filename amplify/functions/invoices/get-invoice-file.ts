import { z } from 'zod';
import * as field from '#domain/input/fields';
import { parseInput } from '#domain/input/parse-input';
import { requireAdmin, type Operation } from '../../shared/resolver';
import { fileOf, passingFile, requireInvoice } from './invoice-files';
import { yearArchive } from './year-archive';

const archiveSchema = z.object({
  year: field.wholeNumber('Jahr', 2000, 2200),
  part: field.optional(field.wholeNumber('Teil', 1, 1000)),
});

export const getInvoiceFile: Operation<'getInvoiceFile'> = async (args, caller) => {
  if (args.id) return fileOf(await requireInvoice(args.id));
  const { year, part } = parseInput(archiveSchema, args);
  requireAdmin(caller);
  const name = `Steuerunterlagen_${year}${part && part > 1 ? `_Teil_${part}` : ''}.zip`;
  return passingFile(name, await yearArchive(year, part ?? 1), 'application/zip');
};

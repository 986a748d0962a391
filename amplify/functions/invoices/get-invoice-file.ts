import { z } from 'zod';
import * as field from '#domain/input/fields';
import { parseInput } from '#domain/input/parse-input';
import { requireAdmin, type Operation } from '../../shared/resolver';
import { fileOf, passingFile, requireInvoice } from './invoice-files';
import { yearArchive } from './year-archive';

const archiveSchema = z.object({ year: field.wholeNumber('Jahr', 2000, 2200) });

export const getInvoiceFile: Operation<'getInvoiceFile'> = async (args, caller) => {
  if (args.id) return fileOf(await requireInvoice(args.id));
  const { year } = parseInput(archiveSchema, args);
  requireAdmin(caller);
  return passingFile(`Steuerunterlagen_${year}.zip`, await yearArchive(year), 'application/zip');
};

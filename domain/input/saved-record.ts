import { z } from 'zod';
import { id, optional, requestId, wholeNumber } from './fields';

/** What a `save…` takes besides the record's fields: with an `id` it updates, else it creates. */
export const saveRequest = z.object({
  id: optional(id()),
  version: optional(wholeNumber('Version', 0, 2 ** 31 - 1)),
  requestId: requestId(),
});

export const displayOrder = () => optional(wholeNumber('Anzeigereihenfolge', 0, 100_000));

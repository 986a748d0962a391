import { z } from 'zod';
import { id, line, optional, requestId } from '../input/fields';
import { FEED_LIMITS } from './calendar-values';

export const feedFields = z.object({
  name: line('Name', FEED_LIMITS.name),
  url: optional(line('Kalender-Adresse', FEED_LIMITS.address)),
  ignoreBlocks: z.boolean().nullish(),
});

export const feedInput = feedFields.extend({
  id: optional(id()),
  version: z.number().nullish(),
  requestId: requestId(),
});

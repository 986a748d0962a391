import { z } from 'zod';
import { line, optional } from '../input/fields';
import { saveRequest } from '../input/saved-record';
import { FEED_LIMITS } from './calendar-values';

export const feedFields = z.object({
  name: line('Name', FEED_LIMITS.name),
  url: optional(line('Kalender-Adresse', FEED_LIMITS.address)),
  ignoreBlocks: z.boolean().nullish(),
});

export const feedInput = feedFields.extend(saveRequest.shape);

import { z } from 'zod';
import { id, line, optional, text } from '../input/fields';
import { BEST_RATING } from './review-values';

const MAX_LENGTH = 2000;
const NO_RATING = `Bitte vergeben Sie 1 bis ${BEST_RATING} Sterne.`;

export const reviewInput = z.object({
  rating: z.number(NO_RATING).int(NO_RATING).min(1, NO_RATING).max(BEST_RATING, NO_RATING),
  text: text('Ihre Bewertung', MAX_LENGTH),
  name: line('Name unter der Bewertung', 60),
  mayPublish: z.boolean(),
});

export const answerInput = z.object({
  answer: optional(text('Ihre Antwort', MAX_LENGTH)),
  notifyGuest: optional(z.boolean()),
});

export const moderationInput = answerInput.extend({
  id: id(),
  wordingId: id(),
  isPublished: optional(z.boolean()),
});

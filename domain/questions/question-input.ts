import { z } from 'zod';
import { line, text } from '../input/fields';

export const questionInput = z.object({
  question: line('Frage', 200),
  answer: text('Antwort', 3000),
});

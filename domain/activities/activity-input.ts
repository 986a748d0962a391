import { z } from 'zod';
import { line, optional, text } from '../input/fields';
import { displayOrder } from '../input/saved-record';
import { LIMITS } from '../limits';

export const SECTION_NOT_FOUND = 'Bereich nicht gefunden';
const MAX_POINTS = 30;

const common = () => ({
  displayOrder: displayOrder(),
  isActive: optional(z.boolean()),
});

export const activitySectionInput = z.object({
  ...common(),
  sectionTitle: line('Titel', LIMITS.name),
  sectionIcon: optional(line('Symbol', 40)),
});

export const activityItemInput = z.object({
  ...common(),
  sectionId: z.string(),
  title: line('Titel', LIMITS.name),
  description: text('Beschreibung', 5000),
  interestingPoints: optional(
    z
      .array(optional(line('Interessanter Punkt', 300)))
      .transform((points) => points.flatMap((point) => point ?? []))
      .refine(
        (points) => points.length <= MAX_POINTS,
        `Ein Eintrag kann höchstens ${MAX_POINTS} Punkte haben.`,
      ),
  ),
});

import { z } from 'zod';
import { line, wholeNumber } from '../input/fields';
import type { SettingDefinition } from '../settings/setting-definition';
import { blankOr, webAddress } from '../settings/setting-fields';
import { NO_PORTAL_SCORE, PORTAL_SCORE_KEY, type PortalScore } from './portal-score';

const schema = z
  .object({
    portal: blankOr(line('Portal', 40)),
    score: z.number().min(1, 'Die Note muss mindestens 1 sein.').nullish(),
    outOf: wholeNumber('Bestnote', 5, 10),
    count: wholeNumber('Zahl der Bewertungen', 1, 100_000).nullish(),
    url: blankOr(webAddress('Link zu den Bewertungen')),
  })
  .superRefine(({ portal, score, outOf, url }, context) => {
    const refuse = (field: keyof PortalScore, message: string) =>
      context.addIssue({ code: 'custom', path: [field], message });
    if (score == null) return;
    if (score > outOf) refuse('score', `Die Note kann nicht über der Bestnote ${outOf} liegen.`);
    if (!portal) refuse('portal', 'Bitte nennen Sie das Portal, von dem die Note stammt.');
    if (!url) refuse('url', 'Bitte geben Sie den Link an, unter dem Gäste die Note nachlesen.');
  });

export const PORTAL_SCORE: SettingDefinition<PortalScore> = {
  key: PORTAL_SCORE_KEY,
  schema,
  defaults: NO_PORTAL_SCORE,
  isPublic: true,
};

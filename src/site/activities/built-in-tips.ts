import { STANDARD_TIPS } from '#domain/activities/standard-tips';
import type { TipSection } from '#api/activities/holiday-tips';

/** Shown when the hosts' tips cannot be loaded. */
export const BUILT_IN_TIPS: TipSection[] = STANDARD_TIPS.map((section) => ({
  id: section.sectionType,
  title: section.sectionTitle,
  tips: section.tips.map(({ picture, ...words }) => ({
    ...words,
    id: picture,
    drawing: picture,
  })),
}));

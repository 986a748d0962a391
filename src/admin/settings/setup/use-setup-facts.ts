import type { TodayParts } from '#api/today/today';

export type SetupFacts = TodayParts['setup'];

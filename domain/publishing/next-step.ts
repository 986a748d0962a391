/** One build of the hosting service, whoever started it. */
export interface Build {
  id: string;
  startedAt: Date;
  endedAt?: Date;
  outcome: 'RUNNING' | 'SUCCEEDED' | 'FAILED';
}

/** What is remembered of the public content from one look to the next. */
export interface Watch {
  fingerprint: string;
  /** When this fingerprint was first seen. */
  changedAt: string;
  /** How many looks in a row have found a change. */
  restlessLooks: number;
}

export const PUBLICATION_ID = 'site';
export const PUBLICATION_STATES = ['CURRENT', 'WAITING', 'FAILED'] as const;
type PublicationState = (typeof PUBLICATION_STATES)[number];

const MINUTE_MS = 60_000;
const DAY_MS = 24 * 60 * MINUTE_MS;
/** Pages say "in the next twelve months", so they age even if nothing is changed. */
const OLDEST_SITE_MS = 7 * DAY_MS;
const FIRST_RETRY_MS = 15 * MINUTE_MS;
/** Hosts who keep editing still see something published. */
const MOST_RESTLESS_LOOKS = 4;

export function watchOn(earlier: Watch | undefined, fingerprint: string, now: Date): Watch {
  if (earlier?.fingerprint === fingerprint)
    return { fingerprint, changedAt: earlier.changedAt, restlessLooks: 0 };
  const restlessLooks = ((earlier?.restlessLooks ?? 0) % MOST_RESTLESS_LOOKS) + 1;
  return { fingerprint, changedAt: now.toISOString(), restlessLooks };
}

interface Step {
  state: PublicationState;
  startsBuild: boolean;
  publishedAt?: Date;
  /** The newest build, where it has failed to replace an outdated site. */
  failed?: Build;
}

/** A build reads the content after its start, so the site is current if one began after the last change. */
export function nextStep(watch: Watch, builds: readonly Build[], now: Date): Step {
  const newestFirst = builds.toSorted((a, b) => b.startedAt.getTime() - a.startedAt.getTime());
  const live = newestFirst.find(({ outcome }) => outcome === 'SUCCEEDED');
  const publishedAt = live?.endedAt;
  const age = (build: Build) => now.getTime() - build.startedAt.getTime();
  const hasChange = (build: Build) => build.startedAt >= new Date(watch.changedAt);
  if (live && hasChange(live) && age(live) < OLDEST_SITE_MS)
    return { state: 'CURRENT', startsBuild: false, publishedAt };

  const sinceLive = live ? newestFirst.slice(0, newestFirst.indexOf(live)) : newestFirst;
  const failures = sinceLive.filter(({ outcome }) => outcome === 'FAILED');
  const [failed] = failures;
  // Builds cost money, so the same content is tried less and less often.
  const pause = Math.min(FIRST_RETRY_MS * 4 ** (failures.length - 1), DAY_MS);
  const pauses = failed && hasChange(failed) && age(failed) < pause;
  const isGathering = watch.restlessLooks % MOST_RESTLESS_LOOKS > 0;
  const isBusy = sinceLive.some(({ outcome }) => outcome === 'RUNNING');
  return {
    state: failed ? 'FAILED' : 'WAITING',
    startsBuild: !pauses && !isGathering && !isBusy,
    publishedAt,
    failed,
  };
}

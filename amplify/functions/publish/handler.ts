import { nextStep, PUBLICATION_ID, watchOn } from '#domain/publishing/next-step';
import { reportFailure } from '../../shared/report-failure';
import { scheduled } from '../../shared/restore-mark';
import { transact } from '../../shared/transact';
import { contentFingerprint } from './fingerprint';
import { listBuilds, startBuild } from './hosting';

async function publishIfDue(): Promise<void> {
  const [fingerprint, builds] = await Promise.all([contentFingerprint(), listBuilds()]);
  const { startsBuild, newFailure } = await transact(async (tx) => {
    const earlier = await tx.get('Publication', PUBLICATION_ID);
    const watch = watchOn(earlier, fingerprint, tx.now);
    const { state, startsBuild, publishedAt, failed } = nextStep(watch, builds, tx.now);
    const next = {
      id: PUBLICATION_ID,
      ...watch,
      state,
      publishedAt: publishedAt?.toISOString() ?? earlier?.publishedAt,
      failedBuild: failed?.id,
    };
    const stored: Record<string, unknown> = earlier ?? {};
    if (Object.entries(next).some(([field, value]) => stored[field] !== value))
      tx.put('Publication', next);
    return { startsBuild, newFailure: failed?.id !== earlier?.failedBuild && failed };
  });
  if (newFailure) reportFailure('publish', `Build ${newFailure.id} failed. The old site stays.`);
  if (startsBuild) await startBuild();
}

export async function handler(): Promise<void> {
  if (process.env.HOSTING_APP) await scheduled(publishIfDue);
}

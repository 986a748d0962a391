import {
  AmplifyClient,
  ListJobsCommand,
  StartJobCommand,
  type JobStatus,
} from '@aws-sdk/client-amplify';
import type { Build } from '#domain/publishing/next-step';
import { environment } from '../../shared/environment';

const amplify = new AmplifyClient({
  requestHandler: { requestTimeout: 5000, throwOnRequestTimeout: true },
});

const branch = () => ({
  appId: environment('HOSTING_APP'),
  branchName: environment('HOSTING_BRANCH'),
});

const OUTCOMES: Partial<Record<JobStatus, Build['outcome']>> = {
  SUCCEED: 'SUCCEEDED',
  FAILED: 'FAILED',
  CANCELLED: 'FAILED',
};

/** The branch's latest builds. */
export async function listBuilds(): Promise<Build[]> {
  const { jobSummaries = [] } = await amplify.send(
    new ListJobsCommand({ ...branch(), maxResults: 50 }),
  );
  return jobSummaries.map(({ jobId = '', status, startTime = new Date(), endTime }) => ({
    id: jobId,
    startedAt: startTime,
    endedAt: endTime,
    outcome: (status && OUTCOMES[status]) ?? 'RUNNING',
  }));
}

/** Builds the branch's newest commit. If that is deployed already, amplify.yml skips the backend. */
export async function startBuild(): Promise<void> {
  const job = { ...branch(), jobType: 'RELEASE', jobReason: 'Publish the content' } as const;
  await amplify.send(new StartJobCommand(job)).catch((error: Error) => {
    // Someone has just pushed. The next look sees their build.
    if (!error.message.includes('pending or running')) throw error;
  });
}

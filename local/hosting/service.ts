import { AwsError, refuseInJson, unsupported, type AwsService } from '../aws/service';
import { jsonReply } from '../http/exchange';
import { arn } from '../templates/resource-attributes';
import type { Branch } from './branch';

/** Amplify Hosting's ListJobs and StartJob. */
export const hostingService = (branch: Branch): AwsService => ({
  refuse: refuseInJson,
  understand({ method, rawPath, url }) {
    const jobs = /apps\/[^/]+\/branches\/[^/]+\/jobs$/.exec(rawPath)?.[0];
    if (!jobs) throw unsupported(`Amplify's ${rawPath}`);
    const operation = method === 'GET' ? 'ListJobs' : 'StartJob';
    return {
      operation,
      needs: [{ action: `amplify:${operation}`, resources: [arn('amplify', `${jobs}/*`)] }],
      run() {
        if (operation === 'ListJobs') {
          const most = Number(url.searchParams.get('maxResults') ?? Infinity);
          return jsonReply({ jobSummaries: branch.jobs.slice(0, most) });
        }
        if (branch.running)
          throw new AwsError('BadRequestException', 'You already have pending or running jobs.');
        void branch.release();
        return jsonReply({ jobSummary: branch.jobs[0] });
      },
    };
  },
});

import { execFile, type ExecFileException } from 'node:child_process';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { promisify } from 'node:util';
import { textReply, type Route } from '../http/exchange';
import type { Port } from '../http/port';
import { readFiles, type Files } from './files';
import type { HostingRules } from './rules';
import { hostedSite } from './site';

export interface SiteBuild {
  folder: string;
  rules: HostingRules;
  /** Given an empty folder and the address of the outputs, it writes files to lay over `folder`. */
  publisher?: string;
}

/** As Amplify Hosting reports one. Times are seconds. */
export interface Job {
  jobId: string;
  status: 'RUNNING' | 'SUCCEED' | 'FAILED';
  startTime: number;
  endTime?: number;
}

const BUILD_TIMEOUT_MS = 120_000;
const NO_SITE: Route = () => textReply(404, 'This backend was started without the site.');

/** A branch of Amplify Hosting: a site, and the builds that replace it whole or not at all. */
export class Branch {
  /** The newest first. */
  readonly jobs: Job[] = [];
  running?: Promise<Job>;
  readonly #built: Files;
  #site = NO_SITE;

  constructor(
    private readonly port: Port,
    private readonly build?: SiteBuild,
  ) {
    this.#built = build ? readFiles(build.folder) : new Map();
    this.#serve([]);
  }

  readonly route: Route = (request) => this.#site(request);

  /** Starts a build unless one runs, and answers when it has ended. */
  release(): Promise<Job> {
    return (this.running ??= this.#runJob().finally(() => (this.running = undefined)));
  }

  /** Back to the site as it was built. */
  async reset(): Promise<void> {
    await this.running;
    this.jobs.length = 0;
    this.#serve([]);
  }

  #serve(published: Iterable<[string, Buffer]>): void {
    if (!this.build) return;
    const files = new Map([...this.#built, ...published]);
    this.#site = hostedSite(files, this.build.rules, this.port.ipOrigin);
  }

  async #runJob(): Promise<Job> {
    const jobId = String(this.jobs.length + 1);
    const job: Job = { jobId, status: 'RUNNING', startTime: Date.now() / 1000 };
    this.jobs.unshift(job);
    try {
      if (this.build?.publisher) await this.#publish(this.build.publisher);
      job.status = 'SUCCEED';
    } catch (error) {
      const { stderr, message } = error as ExecFileException;
      console.error(`The site was not published: ${stderr?.trim() || message}`);
      job.status = 'FAILED';
    }
    job.endTime = Date.now() / 1000;
    return job;
  }

  async #publish(publisher: string): Promise<void> {
    const folder = await mkdtemp(path.join(tmpdir(), 'published-'));
    try {
      const outputs = `${this.port.ipOrigin}/amplify_outputs.json`;
      await promisify(execFile)(process.execPath, [publisher, folder, outputs], {
        timeout: BUILD_TIMEOUT_MS,
      });
      this.#serve(readFiles(folder));
    } finally {
      await rm(folder, { recursive: true, force: true });
    }
  }
}

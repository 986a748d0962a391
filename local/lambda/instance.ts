import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { Worker } from 'node:worker_threads';

export interface WorkerSetup {
  name: string;
  bundle: string;
  shift: BigInt64Array;
}

export interface Invocation {
  id: string;
  event: string;
  timeoutMs: number;
}

export interface Outcome {
  id: string;
  result?: string;
  error?: { type: string; message: string };
}

/** How a function failed, in Lambda's terms. */
export class FunctionError extends Error {
  constructor(
    readonly type: string,
    message: string,
  ) {
    super(message);
  }
}

/** One running copy of a function's bundle. Unlike on AWS, it takes several invocations at once. */
export class Instance {
  /** False once it has crashed or timed out. It then only finishes what it has begun. */
  usable = true;
  private readonly worker: Worker;
  private readonly ready: Promise<unknown>;
  private readonly pending = new Map<string, (outcome: Omit<Outcome, 'id'>) => void>();

  constructor(workerFile: string, setup: WorkerSetup, env: Record<string, string>) {
    this.worker = new Worker(workerFile, { workerData: setup, env, execArgv: [] });
    this.ready = Promise.allSettled([once(this.worker, 'message')]);
    this.worker.on('message', (outcome: Outcome) => this.pending.get(outcome.id)?.(outcome));
    this.worker.on('error', (error) => {
      console.error(`The function ${setup.name} crashed:`, error);
      this.failAll(error.message);
    });
    this.worker.on('exit', () => this.failAll('Runtime exited'));
    this.worker.unref();
  }

  async invoke(event: string, timeoutMs: number): Promise<string> {
    const id = randomUUID();
    const outcome = new Promise<Omit<Outcome, 'id'>>((resolve) => this.pending.set(id, resolve));
    // As on AWS, loading the code does not count against the time-out.
    await Promise.race([this.ready, outcome]);
    const timer = setTimeout(() => {
      this.usable = false;
      const message = `Task timed out after ${(timeoutMs / 1000).toFixed(2)} seconds`;
      this.pending.get(id)?.({ error: { type: 'Sandbox.Timedout', message } });
    }, timeoutMs);
    this.worker.postMessage({ id, event, timeoutMs } satisfies Invocation);

    const { result = 'null', error } = await outcome;
    clearTimeout(timer);
    this.pending.delete(id);
    if (!this.usable && this.pending.size === 0) await this.stop();
    if (error) throw new FunctionError(error.type, error.message);
    return result;
  }

  get isBusy(): boolean {
    return this.pending.size > 0;
  }

  async stop(): Promise<void> {
    await this.worker.terminate();
  }

  private failAll(message: string): void {
    this.usable = false;
    for (const settle of this.pending.values())
      settle({ error: { type: 'Runtime.ExitError', message } });
  }
}

import { pathToFileURL } from 'node:url';
import { parentPort, workerData } from 'node:worker_threads';
import { followShift } from '../clock';
import type { Invocation, Outcome, WorkerSetup } from './instance';

const { bundle, name, shift } = workerData as WorkerSetup;
followShift(shift);

const { handler } = (await import(pathToFileURL(bundle).href)) as {
  handler(event: unknown, context: object): Promise<unknown>;
};

async function run({ id, event, timeoutMs }: Invocation): Promise<Outcome> {
  const deadline = performance.now() + timeoutMs;
  const context = {
    functionName: name,
    awsRequestId: id,
    getRemainingTimeInMillis: () => Math.floor(deadline - performance.now()),
  };
  try {
    return { id, result: JSON.stringify((await handler(JSON.parse(event), context)) ?? null) };
  } catch (thrown) {
    const { name: type, message } = thrown instanceof Error ? thrown : new Error(String(thrown));
    return { id, error: { type, message } };
  }
}

parentPort?.on('message', (invocation: Invocation) => {
  void run(invocation).then((outcome) => parentPort?.postMessage(outcome));
});
parentPort?.postMessage('ready');

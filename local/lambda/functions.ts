import { setTimeout as delay } from 'node:timers/promises';
import type { Faults } from '../aws/faults';
import { AwsError } from '../aws/service';
import { clockShift } from '../clock';
import type { FunctionDescription } from '../templates/description';
import { FunctionError, Instance } from './instance';

const MAX_PAYLOAD_BYTES = 6 * 1024 * 1024;
/** AWS waits minutes between attempts. Nobody wants to here. */
const RETRY_DELAY_MS = 200;

interface Options {
  descriptions: FunctionDescription[];
  /** The bundled handler of each function, by name. */
  bundles: Record<string, string>;
  workerFile: string;
  environmentOf(description: FunctionDescription): Record<string, string>;
  faults: Faults;
}

function withinLimit(payload: string, type: string): string {
  if (Buffer.byteLength(payload) <= MAX_PAYLOAD_BYTES) return payload;
  throw new FunctionError(type, `The payload exceeds ${MAX_PAYLOAD_BYTES} bytes.`);
}

/** Lambda. Each function starts in a worker of its own when it is first invoked. */
export class Functions {
  private readonly instances = new Map<string, Instance>();
  private readonly background = new Set<Promise<unknown>>();

  constructor(private readonly options: Options) {}

  describe(name: string): FunctionDescription {
    const description = this.options.descriptions.find((candidate) => candidate.name === name);
    if (description) return description;
    throw new AwsError('ResourceNotFoundException', `Function not found: ${name}`, 404);
  }

  async invoke(name: string, event: unknown): Promise<unknown> {
    const description = this.describe(name);
    const payload = withinLimit(JSON.stringify(event), 'RequestEntityTooLargeException');
    const result = await this.options.faults.around(
      { service: 'lambda', operation: 'Run', resources: [name] },
      () => this.instanceOf(description).invoke(payload, description.timeoutSeconds * 1000),
    );
    return JSON.parse(withinLimit(result, 'Function.ResponseSizeTooLarge')) as unknown;
  }

  /** An asynchronous invocation, with its retries. Tells in the end whether one attempt worked. */
  invokeLater(name: string, event: unknown): Promise<boolean> {
    const attempts = this.attempt(this.describe(name), event);
    this.background.add(attempts);
    return attempts.finally(() => this.background.delete(attempts));
  }

  /** Waits until no asynchronous invocation is left. */
  async settle(): Promise<void> {
    while (this.background.size > 0) await Promise.all(this.background);
  }

  /** Ends whatever is still running. Functions that are idle stay warm. */
  async interrupt(): Promise<void> {
    const busy = [...this.instances.values()].filter(({ isBusy }) => isBusy);
    await Promise.all(busy.map((instance) => instance.stop()));
    await this.settle();
  }

  async stop(): Promise<void> {
    await Promise.all([...this.instances.values()].map((instance) => instance.stop()));
  }

  private async attempt({ name, retries, onFailure }: FunctionDescription, event: unknown) {
    for (let count = 1; ; count += 1) {
      try {
        await this.invoke(name, event);
        return true;
      } catch (error) {
        const { message } = error as Error;
        console.error(`The function ${name} failed (attempt ${count}): ${message}`);
        if (count <= retries) {
          await delay(RETRY_DELAY_MS * count);
          continue;
        }
        if (onFailure) {
          await this.invokeLater(onFailure, {
            requestContext: { condition: 'RetriesExhausted', approximateInvokeCount: count },
            requestPayload: event,
            responsePayload: { errorMessage: message },
          });
        }
        return false;
      }
    }
  }

  private instanceOf(description: FunctionDescription): Instance {
    const { name } = description;
    const running = this.instances.get(name);
    if (running?.usable) return running;
    const { workerFile, bundles, environmentOf } = this.options;
    const setup = { name, bundle: bundles[name] ?? '', shift: clockShift };
    const instance = new Instance(workerFile, setup, environmentOf(description));
    this.instances.set(name, instance);
    return instance;
  }
}

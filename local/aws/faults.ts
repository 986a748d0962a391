import { AwsError } from './service';

export type ServiceName =
  'dynamodb' | 's3' | 'ses' | 'cognito-idp' | 'lambda' | 'bedrock' | 'ntfy' | 'appsync';

export interface Call {
  service: string;
  operation: string;
  /** A function's name, `appsync` for a generated resolver, or the operator. */
  caller?: string;
  /** The ARNs of the tables, objects or functions concerned. */
  resources: string[];
}

export interface Fault {
  service: ServiceName;
  /**
   * `error` refuses the call, `conflict` cancels a transaction as an overlapping one would,
   * `hang` never answers, and `lost-reply` carries the call out and then reports a server error.
   */
  kind?: 'error' | 'conflict' | 'hang' | 'lost-reply';
  operation?: string;
  caller?: string;
  /** Part of the name of a table, of an object's key, or of an invoked function. */
  target?: string;
  /** The error's name and status. The SDK repeats a call twice after a status of 500 and above. */
  code?: string;
  status?: number;
  /** Lets this many matching calls pass first. */
  after?: number;
  /** Hits this many calls. Without it, all until the faults are cleared. */
  times?: number;
}

const MAX_REMEMBERED_CALLS = 10_000;

const applies = (fault: Fault, call: Call) =>
  fault.service === call.service &&
  (fault.kind !== 'conflict' || call.operation === 'TransactWriteItems') &&
  (fault.operation ?? call.operation) === call.operation &&
  (fault.caller ?? call.caller) === call.caller &&
  (!fault.target || call.resources.some((resource) => resource.includes(fault.target ?? '')));

function errorOf({ kind, code = 'ServiceUnavailable', status = 503 }: Fault, call: Call) {
  if (kind !== 'conflict') return new AwsError(code, 'A test made this call fail.', status);
  const CancellationReasons = call.resources.map((_, index) => ({
    Code: index === 0 ? 'TransactionConflict' : 'None',
  }));
  const message = 'Transaction cancelled [TransactionConflict]';
  return new AwsError('TransactionCanceledException', message, 400, { CancellationReasons });
}

/** Every call to a stand-in passes here, so that tests can count calls and make them fail. */
export class Faults {
  private planned: (Fault & { seen: number })[] = [];
  private calls: Call[] = [];

  add(fault: Fault): void {
    this.planned.push({ ...fault, seen: 0 });
  }

  clear(): void {
    this.planned = [];
  }

  /** The calls since this was last asked. */
  takeCalls(): Call[] {
    return this.calls.splice(0);
  }

  async around<T>(call: Call, run: () => Promise<T> | T): Promise<T> {
    if (this.calls.length < MAX_REMEMBERED_CALLS) this.calls.push(call);
    const fault = this.planned.find((candidate) => {
      if (!applies(candidate, call)) return false;
      const { after = 0, times = Infinity } = candidate;
      candidate.seen += 1;
      return candidate.seen > after && candidate.seen <= after + times;
    });
    if (!fault) return run();
    if (fault.kind === 'hang') return new Promise<never>(() => undefined);
    if (fault.kind === 'lost-reply') await run();
    throw errorOf(fault, call);
  }
}

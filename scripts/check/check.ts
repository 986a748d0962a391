/** What is wrong, and what to do about it. */
export class Fault extends Error {
  constructor(
    found: string,
    readonly remedy: string,
  ) {
    super(found);
  }
}

export interface Check<Subject> {
  name: string;
  /** What to do, unless a `Fault` knows better. */
  remedy: string;
  /** Why there is nothing to check here. */
  skip?(subject: Subject): string | false;
  /** Yields each thing that is wrong, and changes nothing. */
  run(subject: Subject): AsyncIterable<string | Fault>;
}

export interface Result {
  name: string;
  skipped?: string;
  faults: Fault[];
}

/** `fetch` says only that it failed, and the SDK's errors are known by their names. */
export function reasonOf(error: unknown): string {
  const { name, message, cause } = error as Error;
  if (cause instanceof Error) return `${message} (${reasonOf(cause)})`;
  const text = message || ((error as NodeJS.ErrnoException).code ?? '');
  return name.endsWith('Error') ? text : `${name}: ${text}`;
}

export async function runCheck<Subject>(check: Check<Subject>, subject: Subject): Promise<Result> {
  const { name, remedy } = check;
  const skipped = check.skip?.(subject);
  if (skipped) return { name, skipped, faults: [] };
  const faults: Fault[] = [];
  try {
    for await (const found of check.run(subject))
      faults.push(found instanceof Fault ? found : new Fault(found, remedy));
  } catch (error) {
    faults.push(error instanceof Fault ? error : new Fault(reasonOf(error), remedy));
  }
  return { name, faults };
}

const MOST_SHOWN = 5;

export function describeResult({ name, skipped, faults }: Result): string {
  if (skipped) return `skip  ${name}: ${skipped}`;
  if (faults.length === 0) return `ok    ${name}`;
  const more = faults.length - MOST_SHOWN;
  return [
    `FAIL  ${name}`,
    ...faults.slice(0, MOST_SHOWN).map(({ message }) => message),
    ...(more > 0 ? [`And ${more} more.`] : []),
    ...new Set(faults.map(({ remedy }) => `To do: ${remedy}`)),
  ].join('\n      ');
}

/** The alarm watches the logs for this word; a refusal is no failure and never carries it. */
export const FAILURE_MARKER = 'UNEXPECTED_FAILURE';

export function reportFailure(what: string, error: unknown): void {
  console.error(FAILURE_MARKER, what, error);
}

/** Runs a follow-up, such as a notification, whose failure must not undo what is already stored. */
export async function withoutFailing(what: string, step: () => Promise<unknown>): Promise<void> {
  try {
    await step();
  } catch (error) {
    reportFailure(what, error);
  }
}

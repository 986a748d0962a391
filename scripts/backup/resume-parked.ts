import { Lambda } from '@aws-sdk/client-lambda';
import type { Target } from '../target/target';
import { recordsOf } from './stores';

/** Runs the schedule of each function that has parked work now, rather than within 15 minutes. */
export async function resumeParked(target: Target): Promise<void> {
  const names = new Set<string | undefined>();
  for await (const { item } of recordsOf(target).of('ParkedWork')) names.add(item.functionName?.S);
  for (const FunctionName of names) {
    await new Lambda(target.client)
      .invoke({ FunctionName, Payload: '{}' })
      .catch((error: Error) => {
        console.warn(`What arrived meanwhile is left to the next schedule: ${error.message}`);
      });
  }
}

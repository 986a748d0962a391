import { a } from '@aws-amplify/backend';
import type { FunctionName } from '../functions';

/** The functions that the schema names. */
export const serving = new Set<FunctionName>();

/**
 * By name, so that a function's operations share its data source, role and invocation step. Given
 * the function itself, Amplify makes these anew for each, and the stack is full at 83 operations.
 */
export function servedBy(name: FunctionName) {
  serving.add(name);
  return a.handler.function(name);
}

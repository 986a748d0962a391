import { a } from '@aws-amplify/backend';
import type { FunctionName } from '../functions';

/**
 * By name, so that a function's operations share its data source, role and invocation step. Given
 * the function itself, Amplify makes these anew for each, and the stack is full at 83 operations.
 */
export const servedBy = (name: FunctionName) => a.handler.function(name);

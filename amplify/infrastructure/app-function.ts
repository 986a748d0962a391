import type { defineFunction } from '@aws-amplify/backend';
import type { IUserPool } from 'aws-cdk-lib/aws-cognito';
import type { Function as Lambda } from 'aws-cdk-lib/aws-lambda';
import type { IBucket } from 'aws-cdk-lib/aws-s3';
import type { ModelName } from '../data/rows';

/** What a function may touch. It is granted this and nothing else. */
export interface Needs {
  reads?: readonly ModelName[];
  /** Writing includes reading. */
  writes?: readonly ModelName[];
  /** Reading and adding rows, but neither updating nor deleting them. */
  appends?: readonly ModelName[];
  /** Key prefixes in the bucket. */
  readsFiles?: readonly string[];
  writesFiles?: readonly string[];
  /** Reading and adding files, but not deleting them. */
  addsFiles?: readonly string[];
  sendsMail?: boolean;
  /** Cognito actions, such as `AdminGetUser`. */
  userPoolActions?: readonly string[];
}

export interface Surroundings {
  api: { id: string; key: string };
  userPool: IUserPool;
  bucket: IBucket;
  /** Adds values to `custom` in amplify_outputs.json. */
  publish: (outputs: Record<string, string>) => void;
}

export interface AppFunction {
  factory: ReturnType<typeof defineFunction>;
  /** Its own needs, and those of the shared code that it calls. */
  needs: readonly Needs[];
  /** Infrastructure that only this function has, such as a URL. */
  extend?: (lambda: Lambda, surroundings: Surroundings) => void;
}

export const FUNCTION_DEFAULTS = {
  // In any other stack, a function that both serves the API and uses its tables is a cycle.
  resourceGroupName: 'data',
  runtime: 24,
  memoryMB: 512,
  // AppSync gives up after 30 s.
  timeoutSeconds: 25,
} as const;

import type { Function as Lambda } from 'aws-cdk-lib/aws-lambda';
import type { Surroundings } from './app-function';
import { grantNeeds } from './grant-needs';
import { modelNames } from './model-names';

/** Lets a function read whatever visitors can, and tells it which models those are. */
export function watchPublicModels(
  lambda: Lambda,
  schema: string,
  surroundings: Surroundings,
): void {
  const reads = modelNames(schema, 'allow: public');
  grantNeeds(lambda, [{ reads }], surroundings);
  lambda.addEnvironment('PUBLIC_MODELS', reads.join());
}

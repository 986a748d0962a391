import type { Function as Lambda } from 'aws-cdk-lib/aws-lambda';
import { Kind, parse, print } from 'graphql';
import type { ModelName } from '../data/rows';
import type { Surroundings } from './app-function';
import { grantNeeds } from './grant-needs';

function publicModelsOf(schema: string): ModelName[] {
  return parse(schema).definitions.flatMap((type) => {
    if (type.kind !== Kind.OBJECT_TYPE_DEFINITION) return [];
    const directives = (type.directives ?? []).map((directive) => print(directive)).join();
    const isPublic = directives.includes('@model') && directives.includes('allow: public');
    return isPublic ? [type.name.value as ModelName] : [];
  });
}

/** Lets a function read whatever visitors can, and tells it which models those are. */
export function watchPublicModels(
  lambda: Lambda,
  schema: string,
  surroundings: Surroundings,
): void {
  const reads = publicModelsOf(schema);
  grantNeeds(lambda, [{ reads }], surroundings);
  lambda.addEnvironment('PUBLIC_MODELS', reads.join());
}

import { Kind, parse, print } from 'graphql';
import type { ModelName } from '../data/rows';

/** The schema's models, or those of them whose directives hold a text. */
export function modelNames(schema: string, withDirective = ''): ModelName[] {
  return parse(schema).definitions.flatMap((type) => {
    if (type.kind !== Kind.OBJECT_TYPE_DEFINITION) return [];
    const directives = (type.directives ?? []).map((directive) => print(directive)).join();
    const matches = directives.includes('@model') && directives.includes(withDirective);
    return matches ? [type.name.value as ModelName] : [];
  });
}

import { remembered } from '../remembered';
import type { Statement } from '../templates/description';
import type { Permission } from './service';

const expressionOf = remembered((pattern) => {
  const source = pattern.replace(/[.+^${}()|[\]\\]/g, '\\$&');
  return new RegExp(`^${source.replaceAll('*', '.*').replaceAll('?', '.')}$`, 's');
});

const matches = (patterns: string | string[] = [], value: string): boolean =>
  [patterns].flat().some((pattern) => expressionOf(pattern).test(value));

/** The condition keys that the stand-ins supply. A condition on any other counts as met. */
const KNOWN_KEYS = ['s3:prefix', 'ses:FromAddress'];

function conditionsHold({ Condition = {} }: Statement, { context = {} }: Permission): boolean {
  return Object.values(Condition)
    .flatMap((tests) => Object.entries(tests))
    .filter(([key]) => KNOWN_KEYS.includes(key))
    .every(([key, patterns]) => context[key] !== undefined && matches(patterns, context[key]));
}

/** IAM's decision: some statement allows it, and none denies it. */
export function allows(statements: Statement[], permission: Permission): boolean {
  const relevant = statements.filter(
    (statement) =>
      matches(statement.Action, permission.action) && conditionsHold(statement, permission),
  );
  return permission.resources.some((resource) => {
    const effects = relevant
      .filter(({ Resource }) => matches(Resource, resource))
      .map(({ Effect }) => Effect);
    return effects.includes('Allow') && !effects.includes('Deny');
  });
}

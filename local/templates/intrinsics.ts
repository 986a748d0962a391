import { ACCOUNT, REGION } from './description';
import { attributeOf } from './resource-attributes';

export interface Resource {
  Type: string;
  Condition?: string;
  Properties?: Record<string, unknown>;
}

export interface Template {
  Resources?: Record<string, Resource>;
  Parameters?: Record<string, { Default?: unknown }>;
  Conditions?: Record<string, unknown>;
  Mappings?: Record<string, Record<string, Record<string, unknown>>>;
  Outputs?: Record<string, { Value: unknown }>;
}

export interface Stack {
  name: string;
  template: Template;
  nested: Map<string, Stack>;
  /** The value that the parent stack passes for a parameter. */
  argument(name: string): unknown;
}

const PSEUDO_PARAMETERS: Record<string, string | undefined> = {
  'AWS::Region': REGION,
  'AWS::AccountId': ACCOUNT,
  'AWS::Partition': 'aws',
  'AWS::URLSuffix': 'invalid',
  'AWS::StackName': 'local',
  'AWS::StackId': `arn:aws:cloudformation:${REGION}:${ACCOUNT}:stack/local/local`,
  'AWS::NoValue': undefined,
};

function attribute(stack: Stack, id: string, name: string): unknown {
  const nested = stack.nested.get(id);
  if (nested) {
    return evaluate(nested, nested.template.Outputs?.[name.replace('Outputs.', '')]?.Value);
  }
  const resource = stack.template.Resources?.[id];
  if (!resource) throw new Error(`The stack ${stack.name} has no resource ${id}.`);
  const property = (key: string) => evaluate(stack, resource.Properties?.[key]);
  return attributeOf({ stack: stack.name, id, type: resource.Type, property }, name);
}

function reference(stack: Stack, name: string): unknown {
  if (name in PSEUDO_PARAMETERS) return PSEUDO_PARAMETERS[name];
  const parameter = stack.template.Parameters?.[name];
  return parameter ? (stack.argument(name) ?? parameter.Default) : attribute(stack, name, 'Ref');
}

function substitute(stack: Stack, text: string, values: Record<string, unknown> = {}): string {
  return text.replace(/\$\{([^!].*?)\}/g, (_, name: string) => {
    const [id = '', ...path] = name.split('.');
    if (name in values) return String(values[name]);
    return String(path.length ? attribute(stack, id, path.join('.')) : reference(stack, name));
  });
}

export const holds = (stack: Stack, condition: string): boolean =>
  Boolean(evaluate(stack, stack.template.Conditions?.[condition]));

function call(stack: Stack, name: string, argument: unknown): unknown {
  if (name === 'Fn::If') {
    const [condition, then, otherwise] = argument as [string, unknown, unknown];
    return evaluate(stack, holds(stack, condition) ? then : otherwise);
  }
  const values = [evaluate(stack, argument)].flat();
  const [first, second, third] = values as [string, unknown, string];
  switch (name) {
    case 'Ref':
      return reference(stack, first);
    case 'Condition':
      return holds(stack, first);
    case 'Fn::GetAtt':
      return attribute(stack, first, second as string);
    case 'Fn::Join':
      return (second as string[]).join(first);
    case 'Fn::Split':
      return (second as string).split(first);
    case 'Fn::Select':
      return (second as unknown[])[Number(first)];
    case 'Fn::Sub':
      return substitute(stack, first, second as Record<string, unknown> | undefined);
    case 'Fn::FindInMap':
      return stack.template.Mappings?.[first]?.[second as string]?.[third];
    case 'Fn::Equals':
      return String(first) === String(second);
    case 'Fn::Not':
      return !first;
    case 'Fn::And':
      return values.every(Boolean);
    case 'Fn::Or':
      return values.some(Boolean);
    default:
      throw new Error(`The local backend cannot evaluate ${name}.`);
  }
}

/** A value of a template with CloudFormation's intrinsic functions worked out. */
export function evaluate(stack: Stack, value: unknown): unknown {
  if (Array.isArray(value)) return value.map((item) => evaluate(stack, item));
  if (typeof value !== 'object' || value === null) return value;
  const entries = Object.entries(value) as [string, unknown][];
  const [name = '', argument] = entries[0] ?? [];
  if (entries.length === 1 && /^(Fn::|Ref$|Condition$)/.test(name)) {
    return call(stack, name, argument);
  }
  return Object.fromEntries(entries.map(([key, item]) => [key, evaluate(stack, item)]));
}

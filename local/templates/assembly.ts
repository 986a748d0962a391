import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { evaluate, holds, type Stack, type Template } from './intrinsics';

/** The folder that CDK synthesises, read as one set of resources with their values worked out. */
export interface Assembly {
  /** The properties of every resource of a type, each with a way to ask for its attributes. */
  all<T>(type: string): (T & { attribute(name: string): string })[];
  /** The path of the asset whose hash stands in an address. */
  assetPath(address: string): string;
  output(name: string): string | undefined;
}

export function readAssembly(folder: string): Assembly {
  const read = <T>(file: string) =>
    JSON.parse(readFileSync(path.resolve(folder, file), 'utf8')) as T;
  const find = (pattern: RegExp) => readdirSync(folder).find((file) => pattern.test(file)) ?? '';
  const { files } = read<{ files: Record<string, { source: { path: string } }> }>(
    find(/\.assets\.json$/),
  );

  function assetPath(address: string): string {
    const asset = files[/[0-9a-f]{64}/.exec(address)?.[0] ?? ''];
    if (!asset) throw new Error(`No asset belongs to ${address}.`);
    return path.resolve(folder, asset.source.path);
  }

  const stacks: Stack[] = [];
  function load(name: string, file: string, argument: Stack['argument']): Stack {
    const stack: Stack = { name, template: read<Template>(file), nested: new Map(), argument };
    stacks.push(stack);
    for (const [id, { Type, Properties }] of Object.entries(stack.template.Resources ?? {})) {
      if (Type !== 'AWS::CloudFormation::Stack') continue;
      const passed = (Properties?.Parameters ?? {}) as Record<string, unknown>;
      const template = assetPath(JSON.stringify(Properties?.TemplateURL));
      stack.nested.set(
        id,
        load(id, template, (key) => evaluate(stack, passed[key])),
      );
    }
    return stack;
  }
  const root = load('root', find(/(?<!\.nested)\.template\.json$/), () => undefined);

  return {
    assetPath,
    output: (name) => evaluate(root, root.template.Outputs?.[name]?.Value) as string | undefined,
    all: <T>(type: string) =>
      stacks.flatMap((stack) =>
        Object.entries(stack.template.Resources ?? {})
          .filter(
            ([, { Type, Condition }]) => Type === type && (!Condition || holds(stack, Condition)),
          )
          .map(([id, { Properties }]) => ({
            ...(evaluate(stack, Properties) as T),
            attribute: (name: string) => evaluate(stack, { 'Fn::GetAtt': [id, name] }) as string,
          })),
      ),
  };
}

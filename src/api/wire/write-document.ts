import type { Call, StaffApi } from './staff-api';

type Shapes = StaffApi['shapes'];

/** `paths` are those of a `selectionSet`, such as `contact.email`. Empty for a plain value. */
function selectionOf(shapes: Shapes, type: string, paths: readonly string[] = ['*']): string {
  const shape = shapes[type];
  if (!shape) return '';
  const { plain, nested = {}, parents } = shape;
  const heads = new Set(paths.map((path) => path.replace(/\..*/, '')));
  const names = [...heads].flatMap((head) =>
    head === '*' ? [plain, ...Object.keys(nested)] : head,
  );
  const fields = names.map((name) => {
    const below = paths.flatMap((path) =>
      path.startsWith(`${name}.`) ? path.slice(name.length + 1) : [],
    );
    const inner = nested[name] ?? parents?.[name];
    return inner ? name + selectionOf(shapes, inner, below.length > 0 ? below : undefined) : name;
  });
  return `{${fields.join(' ')}}`;
}

export function writeDocument(
  shapes: Shapes,
  call: Call,
  selectionSet?: readonly string[],
): string {
  const each = (write: (name: string, type: string) => string) => {
    const written = Object.entries(call.args).map(([name, type]) => write(name, type));
    return written.length > 0 ? `(${written.join()})` : '';
  };
  const selection = selectionOf(shapes, call.type, selectionSet);
  const declared = each((name, type) => `$${name}:${type}`);
  const passed = each((name) => `${name}:$${name}`);
  return `${call.kind}${declared}{${call.field}${passed}${call.paged ? `{items${selection}nextToken}` : selection}}`;
}

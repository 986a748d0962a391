import { readFileSync } from 'node:fs';
import path from 'node:path';

export const root = path.resolve(import.meta.dirname, '../..');

const { imports: aliases } = JSON.parse(readFileSync(path.join(root, 'package.json'), 'utf8'));

/** What an import in the file `from` names, from the root and without its ending. None for a package. */
export function projectPath(from, source) {
  if (source.startsWith('.')) return path.posix.join(path.posix.dirname(from), source);
  const [, name, rest] = /^(#\w+)(?:\/(.+))?$/.exec(source) ?? [];
  const target = aliases[rest ? `${name}/*` : name];
  return target?.replace(/^\.\/|\.\w+$/g, '').replace('*', rest);
}

/** An ESLint rule that reports what `violation(file, source)` says of each import, types included. */
export const importRule = (violation) => ({
  meta: { type: 'problem', schema: [] },
  create(context) {
    const from = path.relative(root, context.filename).split(path.sep).join('/');
    const check = ({ source }) => {
      const message = typeof source?.value === 'string' && violation(from, source.value);
      if (message) context.report({ node: source, message });
    };
    return {
      ImportDeclaration: check,
      ImportExpression: check,
      ExportAllDeclaration: check,
      ExportNamedDeclaration: check,
    };
  },
});

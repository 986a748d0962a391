import { readdirSync, readFileSync, statSync } from 'node:fs';
import path from 'node:path';
import ts from 'typescript';
import { importRule, projectPath, root } from './imports.js';

const CHECKED = ['domain', 'src', 'amplify/shared', 'amplify/functions'];
/** An editor's ESLint lives for hours, and must notice a cycle that has been undone. */
const GRAPH_LIFE_MS = 60_000;

const isChecked = (file) => CHECKED.some((folder) => file.startsWith(`${folder}/`));

/**
 * The two neighbours that an import connects, at the depth where its paths part. A folder's own
 * files count as one neighbour of its subfolders.
 */
function neighbours(from, to) {
  const [a, b] = [from, to].map((file) => file.split('/').slice(0, -1));
  const depth = a.findIndex((name, index) => name !== b[index]);
  const shared = depth < 0 ? a.length : depth;
  return [a, b].map((folders) => [...folders.slice(0, shared), folders[shared] ?? '*'].join('/'));
}

/** From pairs of an importing and an imported file: why such a pair closes a cycle, if it does. */
export function cyclesAmong(imports) {
  const next = new Map();
  for (const [a, b] of imports.map((pair) => neighbours(...pair))) {
    if (a !== b) next.set(a, new Set(next.get(a)).add(b));
  }
  return (from, to) => {
    const [a, b] = neighbours(from, to);
    if (a === b) return undefined;
    // A map's iterator also visits what is added on the way, so the shortest way back is found.
    const ways = new Map([[b, [a, b]]]);
    for (const [folder, way] of ways) {
      if (folder === a) return `Folders import one way, but here ${way.join(' → ')}.`;
      for (const other of next.get(folder) ?? []) {
        if (!ways.has(other)) ways.set(other, [...way, other]);
      }
    }
    return undefined;
  };
}

function importedFile(from, source) {
  const to = projectPath(from, source);
  if (!to) return undefined;
  const isFolder = statSync(path.join(root, to), { throwIfNoEntry: false })?.isDirectory();
  return isFolder ? `${to}/index` : to;
}

function projectImports() {
  const files = CHECKED.flatMap((folder) =>
    readdirSync(path.join(root, folder), { recursive: true })
      .filter((name) => /(?<!\.test)\.tsx?$/.test(name))
      .map((name) => [folder, ...name.split(path.sep)].join('/')),
  );
  return files.flatMap((from) =>
    ts
      .preProcessFile(readFileSync(path.join(root, from), 'utf8'))
      .importedFiles.map(({ fileName }) => [from, importedFile(from, fileName)])
      .filter(([, to]) => to && isChecked(to)),
  );
}

let graph = { until: 0 };

export const folderCycles = importRule((from, source) => {
  const to = importedFile(from, source);
  if (!to || !isChecked(from) || !isChecked(to)) return undefined;
  if (graph.until < Date.now()) {
    graph = { until: Date.now() + GRAPH_LIFE_MS, cycleOf: cyclesAmong(projectImports()) };
  }
  return graph.cycleOf(from, to);
});

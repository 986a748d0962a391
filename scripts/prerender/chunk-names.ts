import path from 'node:path';
import type { Rolldown } from 'vite';

type Graph = Pick<Rolldown.ChunkingContext, 'getModuleInfo'>;

/** These re-export one file per name. Following them all would put every icon into the first page. */
const BARREL = /\/(lucide-react\.m?js|date-fns\/index\.js)$/;
const FROM_BARREL = /(?<=import\s*\{)[^}]*(?=\}\s*from\s*["'](?:lucide-react|date-fns)["'])/g;

function importsOf(graph: Graph, id: string): string[] {
  const { code, importedIds = [] } = graph.getModuleInfo(id) ?? {};
  return importedIds.flatMap((file) => {
    if (!BARREL.test(file)) return file;
    const names = code?.match(FROM_BARREL)?.join().toLowerCase().split(/\W+/) ?? [];
    const isNamed = (member: string) =>
      names.includes(path.parse(member).name.replaceAll('-', '').toLowerCase());
    return graph.getModuleInfo(file)?.importedIds.filter(isNamed) ?? [];
  });
}

/** The files and everything that they import, but not on demand. */
function closureOf(graph: Graph, files: readonly string[]): Set<string> {
  const closure = new Set(files);
  for (const id of closure) for (const file of importsOf(graph, id)) closure.add(file);
  return closure;
}

function sortModules(graph: Graph, root: string): Map<string, string> {
  const file = (name: string) => `${root}/src/${name}`;
  const calendarPage = file('site/calendar/calendar-page.tsx');
  const picker = file('ui/stay-picker/stay-picker.tsx');
  const pages = graph.getModuleInfo(file('site/pages.ts'))?.dynamicallyImportedIds ?? [];
  const withoutPicker = closureOf(
    graph,
    [...pages, file('guest/guest-app.tsx')].filter((page) => !closureOf(graph, [page]).has(picker)),
  );
  const names = new Map<string, string>();
  // Each line overrides the one before.
  for (const id of closureOf(graph, [calendarPage]))
    names.set(id, withoutPicker.has(id) ? 'page-parts' : 'stay');
  for (const id of closureOf(graph, [file('app/start.tsx')])) names.set(id, 'start');
  for (const id of closureOf(graph, [`${root}/index.html`])) names.set(id, 'index');
  names.delete(calendarPage);
  return names;
}

/**
 * Left alone, the bundler makes a file for each set of pages that share a module: some twenty for
 * the calendar, whose price waits for the last. This makes four: the first script, the app, what
 * pages without a calendar use too, and the rest of the calendar.
 */
export function chunkNames(root: string) {
  let names: Map<string, string> | undefined;
  return (id: string, graph: Graph) => (names ??= sortModules(graph, root)).get(id);
}

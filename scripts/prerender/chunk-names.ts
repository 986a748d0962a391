import path from 'node:path';
import type { Rolldown } from 'vite';

type Graph = Pick<Rolldown.ChunkingContext, 'getModuleInfo'>;

/** These re-export one file per name. Following them all would put every icon into the first page. */
const BARREL = /\/(lucide-react\.m?js|date-fns\/index\.js)$/;
const FROM_BARREL = /(?<=import\s*\{)[^}]*(?=\}\s*from\s*["'](?:lucide-react|date-fns)["'])/g;

const RE_EXPORT = /export\s*\{([^}]*)\}\s*from\s*["']([^"']+)["']/g;
const exportedFiles = new Map<string, Map<string, string>>();

/** The file behind each name, in lower case. They can differ: `TriangleAlert` is an alias. */
function filesByExport(graph: Graph, barrel: string): Map<string, string> {
  const known = exportedFiles.get(barrel);
  if (known) return known;
  const code = graph.getModuleInfo(barrel)?.code?.toLowerCase() ?? '';
  const files = new Map<string, string>();
  for (const [, exported = '', file = ''] of code.matchAll(RE_EXPORT))
    for (const [, name = ''] of exported.matchAll(/\bas (\w+)/g))
      files.set(name, path.parse(file).name);
  exportedFiles.set(barrel, files);
  return files;
}

function importsOf(graph: Graph, id: string): string[] {
  const { code, importedIds = [] } = graph.getModuleInfo(id) ?? {};
  return importedIds.flatMap((file) => {
    if (!BARREL.test(file)) return file;
    const names = code?.match(FROM_BARREL)?.join().toLowerCase().split(/\W+/) ?? [];
    const aliased = names.map((name) => filesByExport(graph, file).get(name));
    const isNamed = (member: string) =>
      aliased.includes(path.parse(member).name) ||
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

type FileOf = (name: string) => string;

const onDemandOf = (graph: Graph, id: string) =>
  graph.getModuleInfo(id)?.dynamicallyImportedIds ?? [];

/** What a visitor's page uses too stays out, so that no visitor loads the back office. */
function sortAdminModules(graph: Graph, file: FileOf): Map<string, string> {
  const app = file('admin/admin-app.tsx');
  const pages = onDemandOf(graph, app);
  const closures = pages.map((page) => closureOf(graph, [page]));
  const daily = pages.filter((page) => /\/pages\/(contacts|bookings?)\//.test(page));
  const names = new Map<string, string>();
  for (const id of closureOf(graph, daily))
    if (closures.filter((closure) => closure.has(id)).length > 1) names.set(id, 'desk');
  for (const id of closureOf(graph, [app])) names.set(id, 'office');
  for (const id of closureOf(graph, [file('api/today/read-today.ts')])) names.set(id, 'connection');

  const faces = onDemandOf(graph, file('app/app.tsx')).filter((face) => face !== app);
  const visited = [
    ...faces,
    ...onDemandOf(graph, file('site/pages.ts')),
    ...onDemandOf(graph, file('api/public/built-in.ts')),
  ];
  for (const id of closureOf(graph, visited)) names.delete(id);
  return names;
}

function sortSiteModules(graph: Graph, file: FileOf): Map<string, string> {
  const calendarPage = file('site/calendar/calendar-page.tsx');
  const picker = file('ui/stay-picker/stay-picker.tsx');
  const pages = onDemandOf(graph, file('site/pages.ts'));
  const withoutPicker = closureOf(
    graph,
    [...pages, file('guest/guest-app.tsx')].filter((page) => !closureOf(graph, [page]).has(picker)),
  );
  const names = new Map<string, string>();
  // Each line overrides the one before.
  for (const id of closureOf(graph, [calendarPage]))
    names.set(id, withoutPicker.has(id) ? 'page-parts' : 'stay');
  for (const id of closureOf(graph, [file('app/start.tsx')])) names.set(id, 'start');
  for (const id of closureOf(graph, [file('../index.html')])) names.set(id, 'index');
  names.delete(calendarPage);
  return names;
}

/**
 * Left alone, the bundler makes a file for each set of pages that share a module: some twenty for
 * the calendar, whose price waits for the last. This makes four: the first script, the app, what
 * pages without a calendar use too, and the rest of the calendar. The back office adds three: what
 * the first request needs, "Heute" with the kit, and what the daily screens share.
 */
export function chunkNames(root: string) {
  const file = (name: string) => path.posix.join(root, 'src', name);
  let names: Map<string, string> | undefined;
  return (id: string, graph: Graph) =>
    (names ??= new Map([...sortAdminModules(graph, file), ...sortSiteModules(graph, file)])).get(
      id,
    );
}

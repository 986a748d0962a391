import type { ModelName } from '#amplify/data/rows';
import { post, type Endpoint } from '../post';
import type { Content, PublicApi, PublicModel } from './public-api';

type AnyRow = Record<string, unknown>;
type Pages = Record<string, { items: AnyRow[]; nextToken: string | null }>;

function modelOf({ models }: PublicApi, name: string): PublicModel {
  const model = models[name];
  if (!model) throw new Error(`${name} is not a public model.`);
  return model;
}

const withParents = (api: PublicApi, name: string): string[] => [
  name,
  ...Object.values(modelOf(api, name).parents).flatMap((parent) => withParents(api, parent)),
];

/** All models in one request, and then whichever has further pages. */
async function listAll(
  api: PublicApi & Endpoint,
  names: string[],
): Promise<Record<string, AnyRow[]>> {
  const rows: Record<string, AnyRow[]> = {};
  let open = new Map<string, string | null>(names.map((name) => [name, null]));
  while (open.size > 0) {
    const lists = [...open].map(([name, token]) => {
      const { list, fields } = modelOf(api, name);
      return `${name}:${list}(limit:1000,nextToken:${JSON.stringify(token)}){items${fields}nextToken}`;
    });
    const pages = await post<Pages>(api, `{${lists.join(' ')}}`, {});
    open = new Map();
    for (const [name, { items, nextToken }] of Object.entries(pages)) {
      (rows[name] ??= []).push(...items);
      if (nextToken) open.set(name, nextToken);
    }
  }
  return rows;
}

/** A row is hidden by `isActive: false`, by being deleted, or by belonging to a hidden one. */
export async function readContent<Model extends ModelName>(
  api: PublicApi & Endpoint,
  models: readonly Model[],
): Promise<Content<Model>> {
  const rows = await listAll(
    api,
    models.flatMap((name) => withParents(api, name)),
  );
  function shown(name: string): AnyRow[] {
    const parents = Object.entries(modelOf(api, name).parents).map(
      ([key, parent]) => [key, new Set(shown(parent).map(({ id }) => id))] as const,
    );
    return (rows[name] ?? []).filter(
      (row) =>
        row.isActive !== false &&
        !row.isDeleting &&
        parents.every(([key, ids]) => !row[key] || ids.has(row[key])),
    );
  }
  const lists = Object.fromEntries(models.map((name) => [name, shown(name)]));
  return { ...lists, filesUrl: api.filesUrl } as Content<Model>;
}

interface Source {
  error: Error | null;
  isFetching: boolean;
  refetch: () => Promise<unknown>;
}

/** Data made from several queries, as one query for `QueryFrame`. It fails when any of them does. */
export function joinQueries<Data>(data: Data, sources: readonly Source[]) {
  return {
    data,
    error: sources.find(({ error }) => error)?.error ?? null,
    isFetching: sources.some(({ isFetching }) => isFetching),
    refetch: () => Promise.all(sources.map(({ refetch }) => refetch())),
  };
}

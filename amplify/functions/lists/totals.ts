export function totalsOf(all: readonly { status: string }[], matches: number) {
  const counts = new Map<string, number>();
  for (const { status } of all) counts.set(status, (counts.get(status) ?? 0) + 1);
  const byStatus = [...counts].map(([status, count]) => ({ status, count }));
  return { matches, all: all.length, byStatus };
}

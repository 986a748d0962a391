import { describeEntry, type OccupancyEntry } from '#domain/availability/occupancy';

export function ConflictList({ conflicts }: { conflicts: readonly OccupancyEntry[] }) {
  return conflicts.map((entry) => <div key={entry.ownerId}>{describeEntry(entry)}</div>);
}

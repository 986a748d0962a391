import { useQuery } from '@tanstack/react-query';
import { fromTakenRange, type Span } from '#domain/availability/day-parts';
import { readAvailability } from './read-availability';

export const AVAILABILITY_KEY = ['availability'];

async function fetchTakenSpans(): Promise<Span[]> {
  const { taken } = await readAvailability();
  return taken.map(fromTakenRange);
}

/** What is taken from today on, as anyone may know it. No page has it built in. */
export function useAvailability() {
  return useQuery({
    queryKey: AVAILABILITY_KEY,
    queryFn: fetchTakenSpans,
    refetchInterval: 120_000,
  });
}

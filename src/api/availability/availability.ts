import { useQuery } from '@tanstack/react-query';
import { fromTakenRange, type Span } from '#domain/availability/day-parts';
import { ask } from '../public/ask';

async function fetchTakenSpans(): Promise<Span[]> {
  const { taken } = await ask('getAvailability', {});
  return taken.map(fromTakenRange);
}

/** What is taken from today on, as anyone may know it. */
export function useAvailability() {
  return useQuery({
    queryKey: ['availability'],
    queryFn: fetchTakenSpans,
    refetchInterval: 120_000,
  });
}

import { useQueryClient } from '@tanstack/react-query';
import { Button } from './button';

/** An outage fails everything on screen together, so one click tries all of it again. */
export function RetryButton({
  query,
}: {
  query: { refetch: () => unknown; isFetching?: boolean };
}) {
  const client = useQueryClient();

  function retry() {
    void query.refetch();
    void client.refetchQueries(
      { type: 'active', predicate: ({ state }) => state.status === 'error' },
      { cancelRefetch: false },
    );
  }

  return (
    <Button small pending={query.isFetching} onClick={retry}>
      Erneut laden
    </Button>
  );
}

import { Button, Row } from '#kit';

interface Pages {
  hasNextPage: boolean;
  isFetchingNextPage: boolean;
  fetchNextPage: () => unknown;
}

export function MoreButton({ pages }: { pages: Pages }) {
  if (!pages.hasNextPage) return null;
  return (
    <Row>
      <Button pending={pages.isFetchingNextPage} onClick={() => void pages.fetchNextPage()}>
        Ältere anzeigen
      </Button>
    </Row>
  );
}

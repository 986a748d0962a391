import { Empty, LinkButton, Page } from '#kit';

export function NotFoundPage() {
  return (
    <Page title="Seite nicht gefunden">
      <Empty action={<LinkButton to="/admin">Zum Dashboard</LinkButton>}>
        Diese Adresse gibt es in der Verwaltung nicht.
      </Empty>
    </Page>
  );
}

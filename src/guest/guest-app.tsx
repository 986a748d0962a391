import { hasCode } from '#api/api-error';
import { useGuestPage } from '#api/guest/guest-page';
import { Notice } from '#ui/notice';
import { useLinkGuard } from '#ui/use-link-guard';
import { Card } from './parts/card';
import { LinkFrame } from './parts/link-frame';
import { Sheet } from './parts/sheet';
import { StagePage } from './stage-page';

function InvalidLink() {
  return (
    <Sheet title="Dieser Link ist nicht mehr gültig">
      <Card>
        <p>
          Vielleicht ist er beim Kopieren abgeschnitten worden, wir haben Ihnen einen neuen
          geschickt, oder Ihr Aufenthalt liegt schon länger zurück.
        </p>
        <p>
          <a href="/contact">Schreiben Sie uns</a>, wir helfen gern weiter.
        </p>
      </Card>
    </Sheet>
  );
}

function Content({ token }: { token: string }) {
  const { data, error, refetch } = useGuestPage(token);
  if (hasCode(error, 'NOT_FOUND')) return <InvalidLink />;
  const failure = error && (
    <Notice tone="danger" onRetry={refetch}>
      Ihre Gästeseite konnte nicht {data ? 'aktualisiert' : 'geladen'} werden. {error.message}
    </Notice>
  );
  if (data) return <StagePage token={token} page={data} failure={failure} />;
  return <Sheet title="Ihre Gästeseite">{failure ?? <p role="status">Wird geladen …</p>}</Sheet>;
}

// A phone's browser would follow the link without its own warning.
const askToLeave = () =>
  confirm('Ihre Eingaben sind noch nicht gesendet. Seite trotzdem verlassen?');

export default function GuestApp() {
  useLinkGuard(askToLeave);
  return <LinkFrame title="Ihre Gästeseite" content={Content} />;
}

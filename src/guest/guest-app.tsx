import { Helmet } from 'react-helmet-async';
import { useParams } from 'react-router-dom';
import { hasCode } from '#api/api-error';
import { useGuestPage } from '#api/guest/guest-page';
import { Brand } from '#ui/brand';
import { Notice } from '#ui/notice';
import { useLinkGuard } from '#ui/use-link-guard';
import styles from './guest-app.module.css';
import { Card } from './parts/card';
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

/** The address is the key to a booking, so no other site or search engine may learn it. */
export default function GuestApp() {
  // Mail programs like to take the full stop after a link for a part of it.
  const token = /^[\w-]*/.exec(useParams()['*'] ?? '')?.[0] ?? '';
  useLinkGuard(askToLeave);
  return (
    <div className={styles.app}>
      <Helmet>
        <title>Ihre Gästeseite | Lüttje Koje</title>
        <meta name="robots" content="noindex, nofollow" />
        <meta name="referrer" content="no-referrer" />
      </Helmet>
      <header className={styles.header}>
        <Brand reloadDocument />
      </header>
      <Content key={token} token={token} />
      <footer className={styles.footer}>
        <a href="/impressum">Impressum</a>
        <a href="/datenschutz">Datenschutz</a>
        <a href="/contact">Kontakt</a>
      </footer>
    </div>
  );
}

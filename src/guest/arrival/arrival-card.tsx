import { useMemo } from 'react';
import { routeLinks } from '#domain/apartment/route-links';
import { wifiPayload } from '#domain/arrival/house-guide';
import type { GuestHouse, GuestPage } from '#domain/offers/guest-page';
import { LinkButton } from '#ui/button';
import { Card, Typed } from '../parts/card';
import { CodeFigure } from '../parts/code-figure';
import { CopyableFacts } from '../parts/copyable-facts';
import { Disclosure } from '../parts/disclosure';
import { drawCode } from '../parts/draw-code';
import styles from './arrival.module.css';

function Route({ address, position }: GuestHouse) {
  return (
    <>
      <p className={styles.address}>{address}</p>
      <nav className={styles.routes} aria-label="Route">
        {routeLinks(address, position).map(({ service, href }) => (
          <LinkButton key={service} to={href} variant="secondary" target="_blank" rel="noreferrer">
            {service}
          </LinkButton>
        ))}
      </nav>
    </>
  );
}

function Network({ wifiName, wifiPassword }: GuestHouse) {
  const payload = wifiPayload({ wifiName, wifiPassword });
  const code = useMemo(() => drawCode(payload), [payload]);
  const values = [
    { label: 'WLAN', text: wifiName },
    { label: 'Passwort', text: wifiPassword },
  ];
  return (
    <>
      <CopyableFacts values={values.filter(({ text }) => text)} />
      {wifiName && (
        <CodeFigure label="WLAN-Code" code={code}>
          Ihre Mitreisenden halten einfach die Kamera auf den Code und sind verbunden.
        </CodeFigure>
      )}
    </>
  );
}

const KEY_FOLLOWS =
  'Wie Sie an den Schlüssel kommen, erfahren Sie rechtzeitig vor der Anreise von uns.';
const ASK_FOR_KEY = 'Bei Fragen zum Schlüssel melden Sie sich gern bei uns.';

export function ArrivalCard({ page, house }: { page: GuestPage; house: GuestHouse }) {
  const { arrivalInformation, accessInformation } = page;
  const isThere = page.today >= page.checkInDate;
  const hasWifi = Boolean(house.wifiName || house.wifiPassword);
  const directions = arrivalInformation && <Typed>{arrivalInformation}</Typed>;
  return (
    <Card title="Ihre Anreise">
      {house.address && <Route {...house} />}
      {/* At the door, long directions must not push the key off the screen. */}
      {directions &&
        (isThere ? <Disclosure label="Anfahrt und Parken">{directions}</Disclosure> : directions)}
      {(accessInformation || hasWifi) && <h3>Schlüssel und WLAN</h3>}
      <Typed>{accessInformation || (isThere ? ASK_FOR_KEY : KEY_FOLLOWS)}</Typed>
      {hasWifi && <Network {...house} />}
    </Card>
  );
}

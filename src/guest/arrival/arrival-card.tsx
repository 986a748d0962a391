import { useMemo } from 'react';
import { routeLinks } from '#domain/apartment/route-links';
import { wifiPayload } from '#domain/arrival/house-guide';
import type { GuestHouse, GuestPage } from '#domain/offers/guest-page';
import { LinkButton } from '#ui/button';
import { Card, Typed } from '../parts/card';
import { CodeFigure } from '../parts/code-figure';
import { CopyableFacts } from '../parts/copyable-facts';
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

export function ArrivalCard({ page, house }: { page: GuestPage; house: GuestHouse }) {
  const { arrivalInformation, accessInformation } = page;
  const hasWifi = Boolean(house.wifiName || house.wifiPassword);
  return (
    <Card title="Ihre Anreise">
      {house.address && <Route {...house} />}
      {arrivalInformation && <Typed>{arrivalInformation}</Typed>}
      {(accessInformation || hasWifi) && <h3>Schlüssel und WLAN</h3>}
      {accessInformation ? (
        <Typed>{accessInformation}</Typed>
      ) : (
        page.today <= page.checkInDate && (
          <p>Wie Sie an den Schlüssel kommen, erfahren Sie rechtzeitig vor der Anreise von uns.</p>
        )
      )}
      {hasWifi && <Network {...house} />}
    </Card>
  );
}

import type { GuestPage } from '#domain/offers/guest-page';
import { mailtoHref, telHref } from '#ui/contact-links';
import { Card } from './card';

export function HostsCard({ page }: { page: GuestPage }) {
  const { hostPhone, hostEmail, bookingNumber, requestAnswer } = page;
  return (
    <Card title="Noch Fragen?">
      <p>
        Sie erreichen uns{' '}
        {hostPhone && (
          <>
            unter <a href={telHref(hostPhone)}>{hostPhone}</a> oder{' '}
          </>
        )}
        {hostEmail ? (
          <>
            per E-Mail an <a href={mailtoHref(hostEmail)}>{hostEmail}</a>
          </>
        ) : (
          <>
            über das <a href="/contact">Kontaktformular</a>
          </>
        )}
        .{!requestAnswer && ` Nennen Sie uns gern die Nummer ${bookingNumber}.`}
      </p>
    </Card>
  );
}

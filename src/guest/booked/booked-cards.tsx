import { CalendarPlus } from 'lucide-react';
import type { GuestPage } from '#domain/offers/guest-page';
import { cancellationText } from '#domain/offers/guest-wording';
import { Button } from '#ui/button';
import { Card, Small, Typed } from '../parts/card';
import { HostsCard } from '../parts/hosts-card';
import { Columns } from '../parts/sheet';
import { StaySummary } from '../parts/stay-summary';
import { Terms } from '../parts/terms';
import { ReviewCard } from '../review/review-card';
import { ExtrasCard } from './extras-card';
import { InvoicesCard } from './invoices-card';
import { PaymentsCard } from './payments-card';

function saveCalendar(calendar: string): void {
  const link = document.createElement('a');
  link.href = `data:text/calendar;charset=utf-8,${encodeURIComponent(calendar)}`;
  link.download = 'luettje-koje.ics';
  link.click();
}

function StayCard({ page }: { page: GuestPage }) {
  const { calendar } = page;
  return (
    <Card title="Ihr Aufenthalt">
      <StaySummary page={page} />
      {!page.price && !page.account && (
        <Small>
          Für Preis und Zahlung gilt, was Sie mit uns oder Ihrem Buchungsportal vereinbart haben.
        </Small>
      )}
      {calendar && (
        <Button variant="secondary" onClick={() => saveCalendar(calendar)}>
          <CalendarPlus size={20} aria-hidden /> In den Kalender eintragen
        </Button>
      )}
    </Card>
  );
}

function ArrivalCard({ page }: { page: GuestPage }) {
  const { arrivalInformation, accessInformation } = page;
  if (page.today > page.checkOutDate) return null;
  return (
    <Card title="Ihre Anreise">
      {arrivalInformation && <Typed>{arrivalInformation}</Typed>}
      {accessInformation ? (
        <>
          <h3>Schlüssel und WLAN</h3>
          <Typed>{accessInformation}</Typed>
        </>
      ) : (
        <p>Wie Sie an den Schlüssel kommen, erfahren Sie rechtzeitig vor der Anreise von uns.</p>
      )}
    </Card>
  );
}

function TermsCard({ page: { cancellation, terms } }: { page: GuestPage }) {
  if (!terms) return null;
  return (
    <Card title={cancellation ? 'Falls etwas dazwischenkommt' : 'Ihre Bedingungen'}>
      {cancellation && (
        <p>{cancellationText(cancellation)} Zum Stornieren genügt eine E-Mail an uns.</p>
      )}
      <Terms markdown={terms} />
    </Card>
  );
}

export function BookedCards({ token, page }: { token: string; page: GuestPage }) {
  return (
    <Columns
      first={
        <>
          {page.today >= page.checkOutDate && <ReviewCard token={token} />}
          <StayCard page={page} />
          <PaymentsCard page={page} />
          <InvoicesCard token={token} invoices={page.invoices} />
          <ArrivalCard page={page} />
        </>
      }
      second={
        <>
          <ExtrasCard token={token} page={page} />
          <TermsCard page={page} />
          <HostsCard page={page} />
        </>
      }
    />
  );
}

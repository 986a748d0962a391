import { CalendarPlus } from 'lucide-react';
import type { GuestPage } from '#domain/offers/guest-page';
import { cancellationText } from '#domain/offers/guest-wording';
import { Button } from '#ui/button';
import { ArrivalCard } from '../arrival/arrival-card';
import { CheckInCard } from '../arrival/check-in-card';
import { GuideCard } from '../arrival/guide-card';
import { Card, Small } from '../parts/card';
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

/** What the guest needs now comes first: the bill, then the check-in, and on arrival the house. */
function firstCards(token: string, page: GuestPage) {
  const { today, checkIn, house } = page;
  const review = today >= page.checkOutDate && <ReviewCard key="review" token={token} />;
  const contract = [
    <StayCard key="stay" page={page} />,
    <PaymentsCard key="payments" page={page} />,
    <InvoicesCard key="invoices" token={token} invoices={page.invoices} />,
  ];
  if (!checkIn || !house) return [review, ...contract];
  const form = <CheckInCard key="check-in" {...{ token, page, checkIn }} />;
  const arrival = <ArrivalCard key="arrival" {...{ page, house }} />;
  const guide = <GuideCard key="guide" guide={house.guide} />;
  if (today >= page.checkInDate) return [arrival, guide, review, form, ...contract];
  return house.isNear ? [form, arrival, guide, ...contract] : [...contract, form, arrival];
}

export function BookedCards({ token, page }: { token: string; page: GuestPage }) {
  return (
    <Columns
      first={firstCards(token, page)}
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

import type { ReactNode } from 'react';
import { greeting } from '#domain/contacts/greeting';
import { formatDay, formatInstant } from '#domain/days/format-day';
import type { GuestPage } from '#domain/offers/guest-page';
import type { GuestStage } from '#domain/offers/offer-values';
import { hasCode } from '#api/api-error';
import { useAnswerOffer } from '#api/guest/guest-page';
import { Notice } from '#ui/notice';
import { BookedCards } from './booked/booked-cards';
import { InvoicesCard } from './booked/invoices-card';
import { PaymentsCard } from './booked/payments-card';
import { OfferForm } from './offer/offer-form';
import { Card } from './parts/card';
import { HostsCard } from './parts/hosts-card';
import { Sheet } from './parts/sheet';
import { StaySummary } from './parts/stay-summary';
import { ReviewCard } from './review/review-card';

const TITLES: Record<GuestStage, string> = {
  OFFERED: 'Ihr Angebot',
  EXPIRED: 'Das Angebot ist abgelaufen',
  DECLINED: 'Sie haben das Angebot abgelehnt',
  WITHDRAWN: 'Das Angebot gilt nicht mehr',
  PENDING: 'Ihr Aufenthalt ist vorgemerkt',
  BOOKED: 'Ihre Buchung ist bestätigt',
  CANCELLED: 'Ihre Buchung ist storniert',
};

const NOT_HELD =
  'Reserviert ist die Wohnung nicht mehr. Solange sie frei ist, können Sie aber noch buchen.';

const isStaying = ({ stage, today, checkInDate, checkOutDate }: GuestPage) =>
  stage === 'BOOKED' && today >= checkInDate && today <= checkOutDate;

function titleOf(page: GuestPage): string {
  if (isStaying(page)) return 'Herzlich willkommen';
  if (page.stage === 'BOOKED' && page.today > page.checkOutDate) return 'Danke für Ihren Besuch';
  return page.stage === 'EXPIRED' && page.requestAnswer
    ? 'Ihre Anfrage ist bei uns'
    : TITLES[page.stage];
}

function lead(page: GuestPage): string {
  const stay = `vom ${formatDay(page.checkInDate)} bis ${formatDay(page.checkOutDate)}`;
  const held = page.holdUntil
    ? `Wir halten die Wohnung bis zum ${formatInstant(page.holdUntil)} Uhr für Sie frei.`
    : '';
  if (page.requestAnswer) return `Sie wollten ${stay} buchen. ${page.requestAnswer}`;
  return {
    OFFERED: `Für Ihren Urlaub ${stay}. ${held || NOT_HELD}`,
    EXPIRED: `Der Zeitraum ${stay} ist nicht mehr für Sie reserviert. Möchten Sie trotzdem kommen? Schreiben Sie uns, vielleicht ist er noch frei.`,
    DECLINED: 'Danke für Ihre Antwort. Vielleicht passt es ein andermal.',
    WITHDRAWN: `Wir haben das Angebot für den Zeitraum ${stay} zurückgezogen.`,
    PENDING: `Verbindlich wird die Buchung erst mit unserer Bestätigung. ${held}`,
    BOOKED:
      page.today > page.checkOutDate ? 'Schön, dass Sie da waren.' : 'Wir freuen uns auf Sie.',
    CANCELLED: `Schade, dass es mit dem Aufenthalt ${stay} nicht klappt.`,
  }[page.stage];
}

interface StagePageProps {
  token: string;
  page: GuestPage;
  failure: ReactNode;
}

export function StagePage({ token, page, failure }: StagePageProps) {
  // Held here, so that its message outlives the form when a refusal ends the offer.
  const answer = useAnswerOffer(token);
  const { stage } = page;
  const isRefused = hasCode(answer.error, 'DUPLICATE') || hasCode(answer.error, 'EXPIRED');
  return (
    <Sheet
      title={titleOf(page)}
      greeting={greeting(page.guestName)}
      lead={isStaying(page) ? undefined : lead(page)}
      wide={stage === 'BOOKED' || stage === 'OFFERED'}
    >
      {failure}
      {stage !== 'OFFERED' && isRefused && !page.requestAnswer && (
        <Notice tone="info">{answer.error?.message}</Notice>
      )}
      {stage === 'BOOKED' && answer.isSuccess && (
        <Notice tone="success">
          Vielen Dank! Die Bestätigung mit unseren Bedingungen bekommen Sie per E-Mail.
        </Notice>
      )}
      {stage === 'OFFERED' && <OfferForm token={token} page={page} answer={answer} />}
      {stage === 'BOOKED' && <BookedCards token={token} page={page} />}
      {stage === 'PENDING' && (
        <Card title="Ihr Aufenthalt">
          <StaySummary page={page} />
        </Card>
      )}
      {stage === 'CANCELLED' && (
        <>
          <PaymentsCard page={page} />
          <InvoicesCard token={token} invoices={page.invoices} />
        </>
      )}
      {stage === 'CANCELLED' && page.today >= page.checkOutDate && <ReviewCard token={token} />}
      {stage !== 'BOOKED' && <HostsCard page={page} />}
    </Sheet>
  );
}

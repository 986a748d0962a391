import { zodResolver } from '@hookform/resolvers/zod';
import { useState } from 'react';
import { useForm } from 'react-hook-form';
import type { z } from 'zod';
import { germanMessage } from '#domain/input/german-message';
import type { GuestPage } from '#domain/offers/guest-page';
import { cancellationText, instalmentLines, NO_WITHDRAWAL } from '#domain/offers/guest-wording';
import { guestAddressSchema } from '#domain/offers/offer-input';
import { useGuestPage, type useAnswerOffer } from '#api/guest/guest-page';
import { Button } from '#ui/button';
import { Notice } from '#ui/notice';
import { Card, Small, Typed } from '../parts/card';
import { Columns } from '../parts/sheet';
import { StaySummary } from '../parts/stay-summary';
import { Terms } from '../parts/terms';
import { AddressFields } from './address-fields';
import { AgeFields } from './age-fields';

/** Asks once more, since declining frees the nights for others. */
function DeclineOffer({ pending, onDecline }: { pending: boolean; onDecline: () => void }) {
  const [asking, setAsking] = useState(false);
  return (
    <>
      <Button variant="quiet" aria-expanded={asking} onClick={() => setAsking(!asking)}>
        {asking ? 'Angebot doch behalten' : 'Angebot ablehnen'}
      </Button>
      {asking && (
        <Button variant="secondary" pending={pending} onClick={onDecline}>
          Ablehnen und die Nächte freigeben
        </Button>
      )}
    </>
  );
}

type Schema = typeof guestAddressSchema;

interface OfferFormProps {
  token: string;
  page: GuestPage;
  answer: ReturnType<typeof useAnswerOffer>;
}

/** The law wants dates, guests, total and terms directly above the button, and its very words. */
export function OfferForm({ token, page, answer }: OfferFormProps) {
  const known = page.offer?.address ?? {};
  const form = useForm<z.input<Schema>, unknown, z.output<Schema>>({
    resolver: zodResolver(guestAddressSchema, { error: germanMessage }),
    defaultValues: Object.fromEntries(
      Object.entries(known).map(([name, value]) => [name, value ?? '']),
    ),
  });
  const [stated, setStated] = useState<{ guests: number; ages: number[] }>();
  // The hosts may change the number of guests while this page is open.
  const childAges = stated?.guests === page.numberOfGuests ? stated.ages : undefined;
  const priced = useGuestPage(token, childAges);
  const shown = priced.data?.offer ? priced.data : page;
  const isPriced = priced.data !== undefined && !priced.isPlaceholderData;

  const book = form.handleSubmit((address) =>
    answer.mutate({ ...address, accept: true, childAges, fingerprint: shown.offer?.fingerprint }),
  );

  const details = (
    <>
      {page.offer?.message && (
        <Card title="Unsere Nachricht an Sie">
          <Typed>{page.offer.message}</Typed>
        </Card>
      )}
      <Card title="Ihre Angaben">
        <AddressFields form={form} emailIsKnown={Boolean(known.email)} />
        {page.numberOfGuests > 1 && (
          <>
            <h3>Wer reist mit?</h3>
            <Small>Preis und Gästebeitrag richten sich nach dem Alter am Tag der Anreise.</Small>
            <AgeFields
              key={page.numberOfGuests}
              page={page}
              onChange={(ages) => setStated({ guests: page.numberOfGuests, ages })}
            />
          </>
        )}
      </Card>
    </>
  );

  const contract = (
    <Card title="Ferienwohnung Lüttje Koje">
      <div aria-live="polite" aria-busy={!isPriced}>
        <StaySummary page={shown} />
      </div>
      {shown.account && <Small>{instalmentLines(shown.account, shown.today).join('. ')}.</Small>}
      {shown.terms && <Terms markdown={shown.terms} />}
      <Small>
        {shown.cancellation && cancellationText(shown.cancellation)} {NO_WITHDRAWAL} Mit der Buchung
        stimmen Sie unseren Geschäftsbedingungen zu. Wie wir mit Ihren Daten umgehen, steht in der{' '}
        <a href="/datenschutz" target="_blank" rel="noreferrer">
          Datenschutzerklärung
        </a>
        .
      </Small>
      {priced.error && childAges && (
        <Notice tone="danger" onRetry={priced.refetch}>
          Der Preis konnte nicht neu berechnet werden. {priced.error.message}
        </Notice>
      )}
      {answer.error && <Notice tone="danger">{answer.error.message}</Notice>}
      <Button pending={answer.isPending || !isPriced} onClick={() => void book()}>
        Zahlungspflichtig buchen
      </Button>
      <DeclineOffer pending={answer.isPending} onDecline={() => answer.mutate({ accept: false })} />
    </Card>
  );

  // With no submit button, Enter in a field cannot conclude the contract with its terms out of sight.
  return (
    <form noValidate>
      <Columns first={details} second={contract} />
    </form>
  );
}

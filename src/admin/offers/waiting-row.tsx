import { CalendarHeart, Send } from 'lucide-react';
import { useState } from 'react';
import { formatStay } from '#domain/days/format-day';
import { formatCents } from '#domain/money/cents';
import { partyText } from '#domain/offers/guest-wording';
import { stayOf } from '#domain/stays/booked-stay';
import { useSendOffer } from '#api/offers/offers';
import type { TodayParts } from '#api/today/today';
import { Button, onDemand, Row, TodayRow, useAction, useRequestId, useSession } from '#kit';
import { EndWaitingButton } from './end-waiting';
import { announceOffer, OFFER_TEXTS } from './offer-texts';

const OfferDialog = onDemand(async () => (await import('./offer-dialog')).OfferDialog);

type WaitingContact = TodayParts['waitingList']['fitting'][number];

/** One click sends the offer, unless there is something that the host should see first. */
export function WaitingRow({ contact }: { contact: WaitingContact }) {
  const { isAdmin } = useSession();
  const requestId = useRequestId();
  const send = useSendOffer();
  const { run, pending } = useAction();
  const [open, setOpen] = useState(false);
  const { wish, totalCents, isPlain } = contact;

  const sendNow = () =>
    run(async () => announceOffer(await send.mutateAsync({ ...wish, requestId })), {
      errorPrefix: OFFER_TEXTS.errorPrefix,
    });
  const action = (
    <>
      <Button small icon={Send} pending={pending} onClick={isPlain ? sendNow : () => setOpen(true)}>
        {isPlain ? OFFER_TEXTS.submitLabel : OFFER_TEXTS.title}
      </Button>
      {open && <OfferDialog prefill={wish} onClose={() => setOpen(false)} />}
    </>
  );
  const facts = [
    formatStay(stayOf(wish)),
    partyText(wish),
    totalCents !== undefined && formatCents(totalCents),
  ];
  return (
    <TodayRow
      icon={CalendarHeart}
      tone="success"
      title={`Warteliste: Der Wunschtermin von ${contact.name} ist frei`}
      detail={facts.filter(Boolean).join(' · ')}
      to={`/admin/contacts/${contact.id}`}
      action={
        <Row>
          {isAdmin && action}
          <EndWaitingButton contact={contact} />
        </Row>
      }
    />
  );
}

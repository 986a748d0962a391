import { useEffect, useEffectEvent, useRef, useState } from 'react';
import { useFormContext } from 'react-hook-form';
import { keysOf } from '#domain/keys-of';
import { OWN_TEMPLATES } from '#domain/mail/own-templates';
import { fillTemplate, type MailTemplate } from '#domain/mail/placeholders';
import {
  REPLY_TEMPLATE_LABELS,
  REPLY_TEMPLATES,
  type ReplyTemplates,
} from '#domain/mail/reply-templates';
import { bookingFor, replyValues, templateFor, type ReplyStay } from '#domain/mail/reply-values';
import type { Contact } from '#api/contacts/contact';
import { useCorrespondentBookings } from '#api/mail/correspondent';
import type { Mail } from '#api/mail/mail';
import { useSetting } from '#api/settings/setting';
import { Button, FilterSelect, LoadFailure, Muted, Notice, useConfirm, useCurrentDay } from '#kit';
import { StayCheck } from '../bookings/stay/stay-check';
import { useStayPrices } from '../bookings/stay/use-stay-prices';
import { possibleStay } from '../bookings/stay/use-stay-review';
import styles from '../templates/template-editor.module.css';
import { describeStay } from '../wishes/describe-stay';
import { useReplyStay } from './use-reply-stay';

type Name = keyof ReplyTemplates;

interface TemplateButtonsProps {
  contact?: Contact;
  replyTo?: Mail;
}

/** Puts a template, filled from the contact and booking, into the surrounding mail form. */
export function TemplateButtons({ contact, replyTo }: TemplateButtonsProps) {
  const form = useFormContext<{ subject: string; message: string }>();
  const templates = useSetting(REPLY_TEMPLATES);
  const ownTemplates = useSetting(OWN_TEMPLATES);
  const bookings = useCorrespondentBookings(contact?.id);
  const { readings, position, choose, asked, own, isFree } = useReplyStay(
    contact,
    replyTo,
    bookings.data,
  );
  const askedStay = possibleStay(asked?.checkInDate, asked?.checkOutDate);
  const prices = useStayPrices(askedStay, contact?.id, { id: own?.id });
  const confirm = useConfirm();
  const [wanted, setWanted] = useState<{ name: Name; text?: MailTemplate }>();
  const [applied, setApplied] = useState<MailTemplate>();
  const today = useCurrentDay();
  const loading = !templates.data || !prices.data || (Boolean(contact) && !bookings.data);

  const booking = wanted && bookingFor(wanted.name, bookings.data ?? [], today);
  const used = wanted && (booking ? wanted.name : templateFor(wanted.name, isFree));
  const stay: ReplyStay | undefined = booking
    ? {
        ...booking,
        guestCount: booking.numberOfGuests,
        booked: { ...booking.terms, totalPrice: booking.totalPrice },
      }
    : asked;

  const apply = useEffectEvent(async (name: Name) => {
    if (!templates.data || !prices.data) return;
    const { subject, message } = form.getValues();
    const question = { title: 'Ihren Text durch die Vorlage ersetzen?', confirmLabel: 'Ersetzen' };
    if (message.trim() && message !== applied?.body && !(await confirm(question))) return;
    const values = replyValues({ ...prices.data, contact, stay, website: location.origin });
    const filled = fillTemplate(wanted?.text ?? templates.data.value[name], values);
    // An answer keeps its subject, by which mail programs group a conversation.
    if (!replyTo && (!subject.trim() || subject === applied?.subject))
      form.setValue('subject', filled.subject);
    form.setValue('message', filled.body, { shouldDirty: true });
    form.clearErrors();
    setApplied(filled);
  });
  // The text waits for the occupancy, and follows it if the dates are taken meanwhile.
  const done = useRef<unknown[]>([]);
  useEffect(() => {
    const request = [wanted, used, position];
    if (!used || loading || request.every((part, index) => part === done.current[index])) return;
    done.current = request;
    void apply(used);
  }, [used, loading, wanted, position]);

  return (
    <>
      {readings.length > 1 && (
        <Notice tone="warning" title="Diese E-Mail lässt sich verschieden lesen">
          <FilterSelect
            name="reading"
            label="Lesart für die Vorlage"
            options={readings.map((wish, value) => ({ value, label: describeStay(wish) }))}
            value={position}
            onChange={choose}
          />
        </Notice>
      )}
      <div role="group" aria-label="Vorlagen" className={styles.placeholders}>
        <Muted>Vorlage:</Muted>
        {keysOf(REPLY_TEMPLATE_LABELS).map((name) => (
          <Button key={name} small disabled={loading} onClick={() => setWanted({ name })}>
            {REPLY_TEMPLATE_LABELS[name]}
          </Button>
        ))}
        {/* Like the general template, these are filled from the next stay and promise nothing. */}
        {ownTemplates.data?.value.templates.map((text) => (
          <Button
            key={text.name}
            small
            disabled={loading}
            onClick={() => setWanted({ name: 'generalInfo', text })}
          >
            {text.name}
          </Button>
        ))}
      </div>
      <LoadFailure
        query={[prices, bookings, ownTemplates].find(({ error }) => error) ?? templates}
        errorPrefix="Fehler beim Laden der Vorlagen"
      />
      {wanted && !booking && asked && (
        <StayCheck
          prefill={{ ...asked, contactId: contact?.id, numberOfGuests: asked.guestCount }}
          bookingId={own?.id}
        />
      )}
      {wanted && used !== wanted.name && (
        <Muted>
          {used
            ? `Da der Zeitraum belegt ist, wurde „${REPLY_TEMPLATE_LABELS[used]}“ eingesetzt.`
            : 'Diese Vorlage wird erst eingesetzt, wenn feststeht, dass der Zeitraum frei ist.'}
        </Muted>
      )}
    </>
  );
}

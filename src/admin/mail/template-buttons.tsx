import { useState } from 'react';
import { useFormContext } from 'react-hook-form';
import { keysOf } from '#domain/keys-of';
import { fillTemplate, type MailTemplate } from '#domain/mail/placeholders';
import {
  REPLY_TEMPLATE_LABELS,
  REPLY_TEMPLATES,
  type ReplyTemplates,
} from '#domain/mail/reply-templates';
import { bookingFor, replyValues, type ReplyStay } from '#domain/mail/reply-values';
import type { Contact } from '#api/contacts/contact';
import { useCorrespondentBookings } from '#api/mail/correspondent';
import type { Mail } from '#api/mail/mail';
import { useSetting } from '#api/settings/setting';
import { Button, LoadFailure, Muted, useConfirm, useCurrentDay } from '#kit';
import { StayCheck } from '../bookings/stay/stay-check';
import { usePriceList } from '../bookings/use-price-list';
import styles from '../templates/template-editor.module.css';

interface TemplateButtonsProps {
  contact?: Contact;
  replyTo?: Mail;
}

/** Puts a template, filled from the contact and booking, into the surrounding mail form. */
export function TemplateButtons({ contact, replyTo }: TemplateButtonsProps) {
  const form = useFormContext<{ subject: string; message: string }>();
  const templates = useSetting(REPLY_TEMPLATES);
  const prices = usePriceList();
  const bookings = useCorrespondentBookings(contact?.id);
  const confirm = useConfirm();
  const [applied, setApplied] = useState<MailTemplate & { name: keyof ReplyTemplates }>();
  const today = useCurrentDay();
  const asked = [replyTo, contact].find((wish) => wish?.checkInDate && wish.checkInDate >= today);
  const loading = !templates.data || !prices.data || (Boolean(contact) && !bookings.data);

  function stayFor(name: keyof ReplyTemplates): ReplyStay | undefined {
    const booking = bookingFor(name, bookings.data ?? [], today);
    if (!booking) return asked;
    return {
      ...booking,
      guestCount: booking.numberOfGuests,
      booked: { ...booking.terms, totalPrice: booking.totalPrice },
    };
  }

  async function apply(name: keyof ReplyTemplates) {
    if (!templates.data || !prices.data) return;
    const { subject, message } = form.getValues();
    const question = { title: 'Ihren Text durch die Vorlage ersetzen?', confirmLabel: 'Ersetzen' };
    if (message.trim() && message !== applied?.body && !(await confirm(question))) return;
    const values = replyValues({
      ...prices.data,
      contact,
      stay: stayFor(name),
      website: location.origin,
    });
    const filled = fillTemplate(templates.data.value[name], values);
    // An answer keeps its subject, by which mail programs group a conversation.
    if (!replyTo && (!subject.trim() || subject === applied?.subject))
      form.setValue('subject', filled.subject);
    form.setValue('message', filled.body, { shouldDirty: true });
    form.clearErrors();
    setApplied({ ...filled, name });
  }

  return (
    <>
      <div role="group" aria-label="Vorlagen" className={styles.placeholders}>
        <Muted>Vorlage:</Muted>
        {keysOf(REPLY_TEMPLATE_LABELS).map((name) => (
          <Button key={name} small disabled={loading} onClick={() => void apply(name)}>
            {REPLY_TEMPLATE_LABELS[name]}
          </Button>
        ))}
      </div>
      <LoadFailure
        query={[prices, bookings].find(({ error }) => error) ?? templates}
        errorPrefix="Fehler beim Laden der Vorlagen"
      />
      {applied?.name === 'availabilityInquiry' && asked && (
        <StayCheck
          prefill={{
            checkInDate: asked.checkInDate,
            checkOutDate: asked.checkOutDate,
            numberOfGuests: asked.guestCount,
            childAges: asked.childAges,
          }}
        />
      )}
    </>
  );
}

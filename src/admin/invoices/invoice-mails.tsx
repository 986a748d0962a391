import { berlinDay } from '#domain/days/berlin-time';
import { formatDay } from '#domain/days/format-day';
import { MAIL_PROBLEM_LABELS } from '#domain/mail/mail-values';
import { DELIVERY_STATE_LABELS } from '#domain/outbox/delivery';
import type { Booking } from '#api/bookings/bookings';
import { useInvoiceMail } from '#api/invoices/invoices';
import { Badge, Muted } from '#kit';

function InvoiceMail({ id }: { id: string }) {
  const { data: mail, isError } = useInvoiceMail(id);
  if (mail === null) return <Muted>Zum Versand gegeben; die E-Mail wurde gelöscht.</Muted>;
  if (!mail) return isError && <Muted>Der Stand des Versands ließ sich nicht laden.</Muted>;
  const { mailProblem, emailTo, sentAt, createdAt } = mail;
  const state = mail.deliveryState ?? 'SENT';
  if (state === 'SENT' && !mailProblem) {
    return (
      <Muted>
        Gesendet am {formatDay(berlinDay(sentAt ?? createdAt))} an {emailTo}
      </Muted>
    );
  }
  return (
    <>
      <Badge tone={state === 'WAITING' ? 'warning' : 'danger'}>
        {mailProblem ? MAIL_PROBLEM_LABELS[mailProblem] : DELIVERY_STATE_LABELS[state]}
      </Badge>{' '}
      <Muted>an {emailTo}</Muted>
    </>
  );
}

/** Each time that a document was mailed, and how far that mail has got. */
export function InvoiceMails({ booking, invoiceId }: { booking: Booking; invoiceId: string }) {
  return booking.invoiceMails
    ?.filter((mail) => mail.invoiceId === invoiceId)
    .map(({ mailId }) => (
      <div key={mailId}>
        <InvoiceMail id={mailId} />
      </div>
    ));
}

import { Paperclip, User } from 'lucide-react';
import { DIRECTION_LABELS } from '#domain/contacts/contact-values';
import { isOnlyItsMail } from '#domain/contacts/only-its-mail';
import { formatInstant } from '#domain/days/format-day';
import { MAIL_PROBLEM_LABELS } from '#domain/mail/mail-values';
import { DELIVERY_STATE_LABELS } from '#domain/outbox/delivery';
import { useDiscardContact } from '#api/contacts/write-contact';
import type { MailRow } from '#api/mail/mail-list';
import { Badge, Button, LinkButton, Muted, Row, useAction, useSession, type Column } from '#kit';
import { subjectOf } from './any-mail';
import styles from './mail-columns.module.css';

function DiscardButton({ mailId }: { mailId: string }) {
  const remove = useDiscardContact();
  const { run, pending } = useAction();
  const discard = () =>
    run(() => remove.mutateAsync(mailId), {
      errorPrefix: 'Fehler beim Verwerfen des Kontakts',
      success: 'Der Kontakt wurde verworfen.',
      confirm: {
        title: 'Kontakt verwerfen?',
        message:
          'Zu dieser E-Mail wurde automatisch ein Kontakt angelegt. Möchten Sie den verknüpften Kontakt löschen? Die E-Mail bleibt erhalten.',
        confirmLabel: 'Verwerfen',
        danger: true,
      },
    });
  return (
    <Button small variant="quiet" pending={pending} onClick={discard}>
      Verwerfen
    </Button>
  );
}

function ContactActions({ mail }: { mail: MailRow }) {
  const { id, contactId, contact } = mail;
  const { isAdmin } = useSession();
  if (!contactId) return <Muted>Kein Kontakt</Muted>;
  return (
    <div className={styles.actions}>
      <LinkButton small icon={User} to={`/admin/contacts/${contactId}`}>
        Kontakt anzeigen
      </LinkButton>
      {isAdmin && contact && isOnlyItsMail(contact, mail) && <DiscardButton mailId={id} />}
    </div>
  );
}

export const MAIL_COLUMNS: readonly Column<MailRow>[] = [
  {
    header: 'Datum',
    cell: ({ createdAt }) => <span className={styles.date}>{formatInstant(createdAt)}</span>,
  },
  { header: 'Von', cell: ({ senderName, emailFrom }) => senderName || emailFrom || 'Unbekannt' },
  { header: 'An', cell: ({ emailTo }) => <span className={styles.clamped}>{emailTo}</span> },
  {
    header: 'Betreff',
    cell: (mail) => (
      <span className={styles.clamped}>
        {mail.hasAttachments && (
          <Paperclip size={14} role="img" aria-label="Mit Anhang" className={styles.clip} />
        )}
        {subjectOf(mail)}
      </span>
    ),
  },
  {
    header: 'Status',
    cell: ({ direction, deliveryState, mailProblem, recommendedAction }) => (
      <Row>
        <Badge tone={direction === 'INBOUND' ? 'info' : 'neutral'}>
          {DIRECTION_LABELS[direction]}
        </Badge>
        {deliveryState && deliveryState !== 'SENT' && (
          <Badge tone="warning">{DELIVERY_STATE_LABELS[deliveryState]}</Badge>
        )}
        {mailProblem && <Badge tone="danger">{MAIL_PROBLEM_LABELS[mailProblem]}</Badge>}
        {recommendedAction === 'MANUAL_REVIEW' && <Badge tone="warning">Verdächtig</Badge>}
      </Row>
    ),
  },
  { header: 'Aktion', cell: (mail) => <ContactActions mail={mail} /> },
];

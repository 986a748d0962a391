import { differenceInHours } from 'date-fns';
import { MailOpen, ShieldX, Trash2, Undo2, User, UserPlus } from 'lucide-react';
import { useState } from 'react';
import { formatInstant } from '#domain/days/format-day';
import { useDeleteSpam, useReviewSpam, type Spam } from '#api/mail/spam';
import {
  Badge,
  Button,
  Dialog,
  IconButton,
  LinkButton,
  Muted,
  Row,
  useAction,
  useSession,
} from '#kit';
import { subjectOf } from './any-mail';
import { FraudReasons, RiskBadge } from './fraud-details';
import { ACTION_NAMES, SPAM_LEVELS } from './fraud-labels';
import { MailView } from './mail-view';
import styles from './spam-card.module.css';

const NEW_FOR_HOURS = 24;

function SpamActions({ spam: { id, reviewStatus } }: { spam: Spam }) {
  const { isAdmin } = useSession();
  const review = useReviewSpam();
  const remove = useDeleteSpam();
  const { run, pending } = useAction();

  const convert = () =>
    run(() => review.mutateAsync({ id, reviewStatus: 'CONVERTED_TO_CONTACT' }), {
      errorPrefix: 'Fehler beim Konvertieren zu Kontakt',
      success: 'E-Mail wurde erfolgreich als Kontakt hinzugefügt!',
    });
  const confirmSpam = () =>
    run(() => review.mutateAsync({ id, reviewStatus: 'CONFIRMED_SPAM' }), {
      errorPrefix: 'Fehler beim Bestätigen als Spam',
      success:
        'Die E-Mail wurde als Spam bestätigt. Unter „Als Spam bestätigt“ können Sie das zurücknehmen.',
    });
  const reopen = () =>
    run(() => review.mutateAsync({ id, reviewStatus: 'PENDING' }), {
      errorPrefix: 'Fehler beim Zurücknehmen',
      success: 'Die E-Mail steht wieder unter „Zu prüfen“.',
    });
  const askAndDelete = () =>
    run(() => remove.mutateAsync(id), {
      errorPrefix: 'Fehler beim Löschen der E-Mail',
      confirm: {
        title: 'Eintrag endgültig löschen?',
        message:
          reviewStatus === 'CONVERTED_TO_CONTACT'
            ? 'Die E-Mail bleibt beim Kontakt. Der Absender wird danach wieder wie ein Fremder geprüft.'
            : 'Das lässt sich nicht rückgängig machen.',
        danger: true,
      },
    });

  if (reviewStatus !== 'PENDING') {
    return (
      <>
        {reviewStatus === 'CONFIRMED_SPAM' && (
          <Button small icon={Undo2} disabled={pending} onClick={reopen}>
            Bestätigung zurücknehmen
          </Button>
        )}
        {isAdmin && (
          <IconButton
            small
            icon={Trash2}
            label="Eintrag löschen"
            pending={pending}
            onClick={askAndDelete}
          />
        )}
      </>
    );
  }
  return (
    <>
      {isAdmin && (
        <Button small icon={UserPlus} disabled={pending} onClick={convert}>
          Als Kontakt hinzufügen
        </Button>
      )}
      <Button small icon={ShieldX} disabled={pending} onClick={confirmSpam}>
        Als Spam bestätigen
      </Button>
    </>
  );
}

export function SpamCard({ spam, now }: { spam: Spam; now: number }) {
  const [open, setOpen] = useState(false);
  const isNew =
    spam.reviewStatus === 'PENDING' && differenceInHours(now, spam.createdAt) < NEW_FOR_HOURS;
  return (
    <li className={styles.card}>
      <Row>
        <h2>{subjectOf(spam)}</h2>
        {isNew && <Badge tone="info">neu</Badge>}
        <RiskBadge mail={spam} levels={SPAM_LEVELS} />
      </Row>
      <Muted>
        {spam.senderName} &lt;{spam.emailFrom}&gt; · {formatInstant(spam.createdAt)} · Empfehlung:{' '}
        {ACTION_NAMES[spam.recommendedAction ?? 'MANUAL_REVIEW']}
        {spam.reviewedAt && ` · geprüft am ${formatInstant(spam.reviewedAt)}`}
      </Muted>
      {spam.content && <p className={styles.excerpt}>{spam.content.slice(0, 300)}</p>}
      <Row>
        {spam.contactId ? (
          <LinkButton small icon={User} to={`/admin/contacts/${spam.contactId}`}>
            Kontakt anzeigen
          </LinkButton>
        ) : (
          <Button small icon={MailOpen} onClick={() => setOpen(true)}>
            Ganze E-Mail anzeigen
          </Button>
        )}
        <SpamActions spam={spam} />
      </Row>
      <FraudReasons mail={spam} />
      {open && (
        <Dialog title="Verdächtige E-Mail" size="large" onClose={() => setOpen(false)}>
          <MailView mail={spam} levels={SPAM_LEVELS} />
        </Dialog>
      )}
    </li>
  );
}

import { Check, Send, X } from 'lucide-react';
import { UNCONFIRMED_ADDRESS } from '#domain/outbox/delivery';
import { useDismissMailProblem, useResendMail, type OutboxEntry } from '#api/mail/outbox';
import { Button, Row, useAction, useSession } from '#kit';

const MAYBE_TWICE = {
  title: 'Noch einmal senden?',
  message: 'Vielleicht ging die Nachricht schon hinaus. Dann kommt sie doppelt an.',
  confirmLabel: 'Erneut senden',
};

const NEVER = {
  title: 'Nicht mehr senden?',
  message: 'Die Nachricht geht dann auch später nicht mehr hinaus.',
  confirmLabel: 'Nicht senden',
  danger: true,
};

const askAboutAddress = ({ address }: OutboxEntry) => ({
  title: 'Ist das die Adresse des Gastes?',
  message: `${address} bekommt dann diese und spätere E-Mails mit Link und Schlüsselcode.`,
  confirmLabel: 'Bestätigen und senden',
});

function ResendButton({ entry }: { entry: OutboxEntry }) {
  const resend = useResendMail();
  const { run, pending } = useAction();
  const isHeld = entry.problem === UNCONFIRMED_ADDRESS;
  const maybeTwice = entry.state === 'UNKNOWN' ? MAYBE_TWICE : undefined;
  const onClick = () =>
    run(() => resend.mutateAsync(entry.id), {
      errorPrefix: 'Fehler beim Senden',
      success: 'Die Nachricht wurde gesendet.',
      confirm: isHeld ? askAboutAddress(entry) : maybeTwice,
    });
  return (
    <Button small icon={Send} pending={pending} onClick={onClick}>
      {isHeld ? 'Adresse bestätigen' : 'Erneut senden'}
    </Button>
  );
}

function DismissButton({ id, cancels }: { id: string; cancels: boolean }) {
  const dismiss = useDismissMailProblem();
  const { run, pending } = useAction();
  const onClick = () =>
    run(() => dismiss.mutateAsync(id), {
      errorPrefix: 'Fehler beim Abhaken',
      confirm: cancels ? NEVER : undefined,
    });
  return (
    <Button small variant="quiet" icon={cancels ? X : Check} pending={pending} onClick={onClick}>
      {cancels ? 'Nicht senden' : 'Erledigt'}
    </Button>
  );
}

interface ProblemActionsProps {
  id: string;
  entry?: OutboxEntry | null;
  /** It came back or could not be read, and nobody has ticked that off. */
  hasOpenProblem?: boolean;
}

/** The ways out of "Heute" for a mail or a notification. */
export function ProblemActions({ id, entry, hasOpenProblem }: ProblemActionsProps) {
  const { isAdmin } = useSession();
  const resends = isAdmin && entry?.canResend;
  const dismisses = entry?.openSince ? isAdmin : hasOpenProblem;
  const cancels =
    Boolean(entry?.canResend) && (entry?.state === 'WAITING' || entry?.state === 'FAILED');
  if (!resends && !dismisses) return null;
  return (
    <Row>
      {resends && <ResendButton entry={entry} />}
      {dismisses && <DismissButton id={id} cancels={cancels} />}
    </Row>
  );
}

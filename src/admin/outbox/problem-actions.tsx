import { Check, Send, X } from 'lucide-react';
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

function ResendButton({ entry }: { entry: OutboxEntry }) {
  const resend = useResendMail();
  const { run, pending } = useAction();
  const onClick = () =>
    run(() => resend.mutateAsync(entry.id), {
      errorPrefix: 'Fehler beim Senden',
      success: 'Die Nachricht wurde gesendet.',
      confirm: entry.state === 'UNKNOWN' ? MAYBE_TWICE : undefined,
    });
  return (
    <Button small icon={Send} pending={pending} onClick={onClick}>
      Erneut senden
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

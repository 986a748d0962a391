import type { StayIssue } from '#domain/calendars/stay-issues';
import { useDismissStayConflict } from '#api/calendars/imported-stays';
import { Button, Notice, useAction, useSession } from '#kit';

const NO_CONFLICT = {
  label: 'Ist keine Doppelbuchung',
  title: 'Keine Doppelbuchung?',
  message:
    'Bestätigen Sie das nur, wenn es dieselben Gäste sind oder Sie die Nächte im Portal selbst gesperrt haben.',
};

const BOOKING_STANDS = {
  label: 'Buchung bleibt so',
  title: 'Buchung unverändert lassen?',
  message: 'Der Hinweis verschwindet, bis das Portal den Aufenthalt noch einmal ändert.',
};

function DismissButton({ issue }: { issue: StayIssue }) {
  const dismiss = useDismissStayConflict();
  const { run, pending } = useAction();
  const drift = issue.type !== 'CONFLICT';
  const { label, ...confirm } = drift ? BOOKING_STANDS : NO_CONFLICT;
  const options = { errorPrefix: 'Fehler beim Speichern', confirm };
  const send = () => dismiss.mutateAsync({ id: issue.stay.id, drift });
  return (
    <Button small pending={pending} onClick={() => run(send, options)}>
      {label}
    </Button>
  );
}

export function IssueNotice({ issue }: { issue: StayIssue }) {
  const { isAdmin } = useSession();
  return (
    <Notice
      tone={issue.type === 'CONFLICT' ? 'danger' : 'warning'}
      title={issue.title}
      action={isAdmin && <DismissButton issue={issue} />}
    >
      {issue.detail}
    </Notice>
  );
}

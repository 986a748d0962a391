import { Check } from 'lucide-react';
import { useMemo, useState, type ReactNode } from 'react';
import type { NumberedCredit } from '#domain/bank/credit';
import { byDay, proposeAll, recordingOf, type Proposal, type Verdict } from '#domain/bank/propose';
import type { StayAccount } from '#domain/bank/stay-account';
import { useRecordCredits } from '#api/bank/record-credits';
import { alerts } from '#ui/alerts';
import { Button, Panel, RowList, useAction, useCurrentDay } from '#kit';
import { AssignDialog } from './assign-dialog';
import { CreditRow } from './credit-row';
import type { Statement } from './use-statement';

const FIRST_ROWS = 20;

const payments = (count: number) => (count === 1 ? '1 Zahlung' : `${count} Zahlungen`);

function RecordButton({ proposals, all }: { proposals: readonly Proposal[]; all?: boolean }) {
  const [done, setDone] = useState(0);
  const record = useRecordCredits(setDone);
  const { run, pending } = useAction();
  async function recordAll() {
    const recordings = byDay(proposals, ({ credit }) => credit).map(recordingOf);
    const added = await record.mutateAsync(recordings);
    alerts.success(added > 0 ? `${payments(added)} erfasst.` : 'Das war inzwischen schon erfasst.');
  }
  const label = all ? `${payments(proposals.length)} erfassen` : 'So erfassen';
  return (
    <Button
      variant="primary"
      small={!all}
      icon={Check}
      pending={pending}
      onClick={() => run(recordAll, { errorPrefix: 'Fehler beim Erfassen' })}
    >
      {pending && all ? `${done + 1} von ${proposals.length}...` : label}
    </Button>
  );
}

interface GroupProps {
  title: string;
  proposals: readonly Proposal[];
  /** With it, every row is drawn: none is recorded unseen. */
  action?: ReactNode;
  row: (proposal: Proposal) => ReactNode;
}

function Group({ title, proposals, action, row }: GroupProps) {
  const [showsAll, setShowsAll] = useState(false);
  if (proposals.length === 0) return null;
  const shown = showsAll || action ? proposals : proposals.slice(0, FIRST_ROWS);
  return (
    <Panel title={`${title} (${proposals.length})`} actions={action}>
      <RowList>{shown.map(row)}</RowList>
      {shown.length < proposals.length && (
        <Button onClick={() => setShowsAll(true)}>Alle anzeigen</Button>
      )}
    </Panel>
  );
}

interface ProposalsProps {
  statement: Statement;
  stays: readonly StayAccount[];
  onSkip: (credit: NumberedCredit) => void;
}

export function Proposals({ statement, stays, onSkip }: ProposalsProps) {
  const { credits, skipped } = statement;
  const today = useCurrentDay();
  const proposals = useMemo(
    () => proposeAll(credits, stays, today, skipped),
    [credits, stays, today, skipped],
  );
  const [assigning, setAssigning] = useState<NumberedCredit>();
  const opened = proposals.find(({ credit }) => credit === assigning);
  const having = (...verdicts: Verdict[]) =>
    proposals.filter(({ verdict }) => verdicts.includes(verdict));

  function row(proposal: Proposal) {
    const { credit, verdict } = proposal;
    const other = {
      UNKNOWN: 'Zuordnen',
      VOIDED: 'Neu zuordnen',
      TYPED: 'Ist eine weitere Zahlung',
    };
    return (
      <CreditRow key={credits.indexOf(credit)} {...{ proposal, stays }}>
        {verdict === 'LIKELY' && <RecordButton proposals={[proposal]} />}
        {verdict !== 'RECORDED' && (
          <Button small onClick={() => setAssigning(credit)}>
            {{ ...other, SURE: 'Ändern', LIKELY: 'Ändern' }[verdict]}
          </Button>
        )}
        {verdict === 'SURE' && (
          <Button small variant="quiet" onClick={() => onSkip(credit)}>
            Auslassen
          </Button>
        )}
      </CreditRow>
    );
  }

  const sure = having('SURE');
  return (
    <>
      <Group
        title="Sicher erkannt"
        proposals={sure}
        row={row}
        action={<RecordButton all proposals={sure} />}
      />
      <Group title="Bitte prüfen" proposals={having('LIKELY', 'VOIDED')} row={row} />
      <Group title="Keiner Buchung zugeordnet" proposals={having('UNKNOWN')} row={row} />
      <Group title="Schon erfasst" proposals={having('RECORDED', 'TYPED')} row={row} />
      {opened && (
        <AssignDialog proposal={opened} stays={stays} onClose={() => setAssigning(undefined)} />
      )}
    </>
  );
}

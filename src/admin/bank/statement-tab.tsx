import { X } from 'lucide-react';
import { useStayAccounts } from '#api/bank/stay-accounts';
import { Button, Empty, FileInput, Loading, Notice, Panel, QueryFrame } from '#kit';
import { Proposals } from './proposals';
import { useStatement } from './use-statement';

export function StatementTab() {
  const accounts = useStayAccounts();
  const { statement, failure, isReading, read, close, skip } = useStatement();
  if (isReading) return <Loading>Der Kontoauszug wird gelesen...</Loading>;
  if (!statement) {
    return (
      <Panel>
        <FileInput
          name="statement"
          label="Kontoauszug wählen"
          hint="Die Umsätze aus Ihrem Online-Banking, als CSV oder CAMT (XML oder ZIP)"
          multiple
          onFiles={read}
        />
        {failure && <Notice tone="danger">{failure}</Notice>}
        <p>
          Die Datei bleibt auf diesem Gerät. Gespeichert werden nur die Zahlungen, die Sie erfassen.
          Auszüge dürfen sich überschneiden: Nichts wird doppelt erfasst.
        </p>
      </Panel>
    );
  }
  const { title, credits } = statement;
  const closeButton = (
    <Button small icon={X} onClick={close}>
      Auszug schließen
    </Button>
  );
  return (
    <>
      <Notice tone="neutral" action={closeButton}>
        {title}: {credits.length === 1 ? '1 Eingang' : `${credits.length} Eingänge`}
      </Notice>
      {credits.length === 0 ? (
        <Empty>Dieser Auszug enthält keinen gebuchten Eingang.</Empty>
      ) : (
        <QueryFrame query={accounts} errorPrefix="Fehler beim Laden der Buchungen">
          {(stays) => <Proposals {...{ statement, stays }} onSkip={skip} />}
        </QueryFrame>
      )}
    </>
  );
}

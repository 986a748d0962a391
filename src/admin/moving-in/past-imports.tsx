import { Undo2 } from 'lucide-react';
import { useState } from 'react';
import { formatInstant } from '#domain/days/format-day';
import {
  usePastImports,
  useUndoImport,
  type PastImport,
  type Progress,
} from '#api/moving-in/imports';
import { Button, DataTable, LoadFailure, Notice, Panel, useAction, type Column } from '#kit';
import { countRows, ProgressBar } from './import-progress';

function stateOf({ stepCount, remaining, keptCount }: PastImport): string {
  if (keptCount != null) return `Erst zum Teil rückgängig gemacht; übrig: ${countRows(stepCount)}`;
  return remaining > 0
    ? `Nach ${countRows(stepCount)} unterbrochen. Wählen Sie die Datei noch einmal, um fortzusetzen.`
    : `${countRows(stepCount)} importiert`;
}

export function PastImports() {
  const imports = usePastImports();
  const [progress, setProgress] = useState<Progress>();
  const undoing = useUndoImport(setProgress);
  const { run } = useAction();

  const undo = (past: PastImport) =>
    run(() => undoing.mutateAsync(past), {
      errorPrefix: 'Fehler beim Rückgängigmachen',
      success: 'Der Import wurde rückgängig gemacht.',
      confirm: {
        title: 'Import rückgängig machen?',
        message: `Die Buchungen, Zahlungen und Kontakte aus „${past.fileName}“ werden gelöscht, und ihre Nächte werden frei. Was Sie seitdem bearbeitet haben, bleibt.`,
        confirmLabel: 'Rückgängig machen',
        danger: true,
      },
    });

  const columns: Column<PastImport>[] = [
    { header: 'Datei', cell: ({ fileName }) => fileName },
    { header: 'Am', cell: ({ createdAt }) => formatInstant(createdAt) },
    { header: 'Stand', cell: stateOf },
    {
      header: 'Aktion',
      align: 'end',
      cell: (past) => (
        <Button small icon={Undo2} pending={undoing.isPending} onClick={() => undo(past)}>
          Rückgängig
        </Button>
      ),
    },
  ];

  return (
    <>
      <LoadFailure query={imports} errorPrefix="Fehler beim Laden der bisherigen Importe" />
      {undoing.data ? (
        <Notice tone="warning">
          Geblieben, weil seitdem bearbeitet: {countRows(undoing.data)}. Sie können diese Buchungen
          oder Kontakte einzeln löschen.
        </Notice>
      ) : null}
      {imports.data && imports.data.length > 0 && (
        <Panel title="Bisherige Importe">
          {undoing.isPending && progress && <ProgressBar label="Rückgängig" {...progress} />}
          <DataTable
            label="Bisherige Importe"
            columns={columns}
            rows={imports.data}
            rowKey={({ id }) => id}
          />
        </Panel>
      )}
    </>
  );
}

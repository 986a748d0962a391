import { useMutation } from '@tanstack/react-query';
import { useState } from 'react';
import { guessSheets } from '#domain/moving-in/reading/guess-sheets';
import { SHEET_LIMITS } from '#domain/sheets/sheet';
import { describeError, FileInput, FilterSelect, Loading, Notice, Panel, Stack } from '#kit';
import { PastImports } from './past-imports';
import { SheetImport } from './sheet-import';

const HINT = `CSV oder Excel, bis ${SHEET_LIMITS.megabytes} MB und ${SHEET_LIMITS.rows.toLocaleString('de-DE')} Zeilen`;

export function MovingInTab() {
  const reading = useMutation({ mutationFn: guessSheets, networkMode: 'always' });
  const [sheetIndex, setSheetIndex] = useState(0);
  const [isRunning, setRunning] = useState(false);
  const { data: sheets = [], variables: file } = reading;
  const sheet = sheets[sheetIndex];
  const fileName = file instanceof File ? file.name : '';

  function choose([chosen]: File[]) {
    if (!chosen) return;
    setSheetIndex(0);
    reading.mutate(chosen);
  }

  return (
    <Stack>
      <Panel title="Buchungen und Gäste importieren">
        <p>
          Wählen Sie Ihre eigene Tabelle, den Export eines Portals oder eine Gästeliste. Gespeichert
          wird erst nach der Vorschau, und niemand bekommt dabei eine E-Mail.
        </p>
        <FileInput
          name="file"
          label={file ? 'Andere Datei wählen' : 'Datei wählen'}
          hint={fileName || HINT}
          disabled={isRunning}
          onFiles={choose}
        />
        {reading.isPending && <Loading>Die Datei wird gelesen...</Loading>}
        {reading.error && (
          <Notice tone="danger">{describeError('Fehler beim Lesen', reading.error)}</Notice>
        )}
        {sheets.length > 1 && !isRunning && (
          <>
            <p>Die Datei hat {sheets.length} Blätter. Jedes wird für sich importiert.</p>
            <FilterSelect
              name="sheet"
              label="Blatt"
              options={sheets.map(({ name }, value) => ({ value, label: `Blatt „${name}“` }))}
              value={sheetIndex}
              onChange={setSheetIndex}
            />
          </>
        )}
      </Panel>
      {sheet && (
        <SheetImport
          key={`${reading.submittedAt}/${sheetIndex}`}
          fileName={sheets.length > 1 ? `${fileName} (${sheet.name})` : fileName}
          sheet={sheet}
          isRunning={isRunning}
          onRunning={setRunning}
        />
      )}
      {!isRunning && <PastImports />}
    </Stack>
  );
}

import { useMemo, useState } from 'react';
import { originOf, type GuessedSheet } from '#domain/moving-in/reading/guess-sheets';
import { likelySource, mappingProblem, readEntries } from '#domain/moving-in/reading/read-entries';
import type { Answers } from '#domain/moving-in/reading/spelling';
import { useImportBasis } from '#api/moving-in/imports';
import { Notice, Panel, QueryFrame } from '#kit';
import { ColumnChoices } from './column-choices';
import { ImportForm } from './import-form';
import { SpellingQuestion } from './spelling-question';

interface SheetImportProps {
  fileName: string;
  sheet: GuessedSheet;
  /** Meanwhile nothing may change how the file is read. */
  isRunning: boolean;
  onRunning: (isRunning: boolean) => void;
}

export function SheetImport({ fileName, sheet, isRunning, onRunning }: SheetImportProps) {
  const { table } = sheet;
  const origin = originOf(sheet, fileName);
  const [mapping, setMapping] = useState(sheet.mapping);
  const [answers, setAnswers] = useState<Answers>({});
  const basis = useImportBasis();
  const reading = useMemo(
    () => readEntries(table, mapping, origin, answers),
    [table, mapping, origin, answers],
  );
  const problem = mappingProblem(mapping);
  const isSettled = !problem && reading.questions.every(({ about }) => answers[about]);

  return (
    <Panel title="Vorschau">
      {problem && <Notice tone="warning">{problem} Bitte ordnen Sie die Spalten zu.</Notice>}
      {!isRunning && (
        <ColumnChoices
          {...{ table, mapping }}
          startsOpen={Boolean(mappingProblem(sheet.mapping))}
          onChange={setMapping}
        />
      )}
      {!problem &&
        !isRunning &&
        reading.questions.map((question) => (
          <SpellingQuestion key={question.about} {...{ question, answers }} onChange={setAnswers} />
        ))}
      {isSettled && (
        <QueryFrame query={basis} errorPrefix="Fehler beim Laden der vorhandenen Buchungen">
          {(onRecord) => (
            <ImportForm
              {...{ fileName, reading, onRunning }}
              basis={onRecord}
              likelySource={likelySource(table, mapping, fileName)}
            />
          )}
        </QueryFrame>
      )}
    </Panel>
  );
}

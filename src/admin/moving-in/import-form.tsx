import { useMemo, useState } from 'react';
import { useWatch } from 'react-hook-form';
import { z } from 'zod';
import { BOOKING_SOURCE_LABELS, type BookingSource } from '#domain/bookings/booking-values';
import { keysOf } from '#domain/keys-of';
import { isReadable } from '#domain/moving-in/entry';
import type { Basis } from '#domain/moving-in/on-record';
import { planImport } from '#domain/moving-in/plan';
import type { Reading } from '#domain/moving-in/reading/read-entries';
import { PAID_LABELS, usualPaid } from '#domain/moving-in/stay-to-store';
import { useImportFile, type Progress } from '#api/moving-in/imports';
import { Form, useCurrentDay, useZodForm } from '#kit';
import { useUnsavedInput } from '#ui/unsaved-input';
import { countRows, ImportOutcome, ProgressBar } from './import-progress';
import { PlannedRows } from './planned-rows';
import { StayChoices } from './stay-choices';

const schema = z.object({
  paid: z.enum(keysOf(PAID_LABELS)),
  source: z.enum(keysOf(BOOKING_SOURCE_LABELS)),
  sendsMails: z.boolean(),
});

interface ImportFormProps {
  fileName: string;
  reading: Reading;
  basis: Basis;
  likelySource: BookingSource;
  onRunning: (isRunning: boolean) => void;
}

export function ImportForm({ fileName, reading, basis, likelySource, onRunning }: ImportFormProps) {
  const { entries, hasStays, skippedLines } = reading;
  const today = useCurrentDay();
  const form = useZodForm(schema, {
    paid: usualPaid(entries),
    source: likelySource,
    sendsMails: false,
  });
  const [paid, source] = useWatch({ control: form.control, name: ['paid', 'source'] });
  const plan = useMemo(
    () => planImport(entries, basis, { paid, source }, today),
    [entries, basis, paid, source, today],
  );
  const [progress, setProgress] = useState<Progress>();
  const importing = useImportFile(setProgress);
  useUnsavedInput(importing.isPending);
  const count = plan.filter(({ toStore }) => toStore).length;

  async function submit({ sendsMails }: z.output<typeof schema>) {
    onRunning(true);
    await importing
      .mutateAsync({ fileName, entries, plan, sendsMails })
      .finally(() => onRunning(false));
  }

  return (
    <>
      {importing.data && count <= importing.data.refused.length && (
        <ImportOutcome result={importing.data} hasStays={hasStays} />
      )}
      <PlannedRows {...{ plan, hasStays, skippedLines }} />
      {(count > 0 || importing.isPending) && (
        <Form
          form={form}
          unguarded
          buttonLast
          onSubmit={submit}
          errorPrefix="Der Import wurde unterbrochen. Sie können ihn fortsetzen."
          submitLabel={`${countRows(count)} importieren`}
          pendingLabel="Wird importiert..."
        >
          {hasStays && !importing.isPending && (
            <StayChoices
              plan={plan}
              lacksSource={entries.some((entry) => isReadable(entry) && !entry.stay?.source)}
            />
          )}
          {importing.isPending && progress && <ProgressBar label="Import" {...progress} />}
        </Form>
      )}
    </>
  );
}

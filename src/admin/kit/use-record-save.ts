import { useRef } from 'react';
import { ApiError, hasCode } from '#api/api-error';
import { useRequestId } from './use-request-id';

interface Identity {
  id?: string;
  version?: number | null;
  requestId: string;
}

/**
 * Tells a dialog's save which record and version it is about. When another host saved first, this
 * one is told once and keeps the input; saving again is then a choice to write over the other's.
 */
export function useRecordSave(record: { id: string; version?: number | null } | undefined) {
  const requestId = useRequestId();
  const version = useRef(record && (record.version ?? 0));

  return async (save: (identity: Identity) => Promise<unknown>): Promise<void> => {
    try {
      await save({ id: record?.id, version: version.current, requestId });
    } catch (error) {
      if (!hasCode(error, 'STALE')) throw error;
      version.current = undefined;
      const message =
        'Jemand anderes hat diesen Eintrag inzwischen geändert. Wenn Sie noch einmal speichern, gelten Ihre Eingaben; mit „Abbrechen“ sehen Sie den neuen Stand.';
      throw new ApiError('STALE', message, error);
    }
  };
}

import { useQuery } from '@tanstack/react-query';
import type { Basis } from '#domain/moving-in/on-record';
import { requestsFor, type FileToImport } from '#domain/moving-in/requests';
import { staff } from '../client';
import { useWrite } from '../use-write';

export const useImportBasis = () =>
  useQuery({
    queryKey: ['import-basis'],
    // A file is never compared with what was on record at an earlier visit.
    gcTime: 0,
    queryFn: (): Promise<Basis> => staff.call((client) => client.queries.getImportBasis()),
  });

export const usePastImports = () =>
  useQuery({
    queryKey: ['past-imports'],
    queryFn: () => staff.call((client) => client.queries.getPastImports()),
  });

export type PastImport = NonNullable<ReturnType<typeof usePastImports>['data']>[number];

export interface Progress {
  done: number;
  total: number;
}

export interface ImportResult {
  stored: number;
  refused: { line: number; reason: string }[];
}

export const useImportFile = (onProgress: (progress: Progress) => void) =>
  useWrite(async (file: FileToImport): Promise<ImportResult> => {
    const total = file.plan.filter(({ toStore }) => toStore).length;
    const refused = [];
    onProgress({ done: 0, total });
    for (const input of await requestsFor(file)) {
      refused.push(...(await staff.call((client) => client.mutations.importRows({ input }))));
      onProgress({ done: total - input.remaining, total });
    }
    return { stored: total - refused.length, refused };
  });

/** Answers with the number of rows that stay, because they were changed since. */
export const useUndoImport = (onProgress: (progress: Progress) => void) =>
  useWrite(async ({ id: runId, stepCount: total }: PastImport) => {
    onProgress({ done: 0, total });
    for (;;) {
      const left = await staff.call((client) => client.mutations.undoImport({ runId }));
      onProgress({ done: total - left.stepCount, total });
      if (left.stepCount === 0) return left.keptCount;
    }
  });

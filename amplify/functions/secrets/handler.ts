import { MASKED_MODELS } from '#domain/secrets/masked-fields';
import { loadMask } from '../../shared/hide-secrets';
import { scheduled } from '../../shared/restore-mark';
import { completeList } from './complete-list';
import { maskTable } from './mask-table';

/** For records from before the masking, and for those that named a code before it was one. */
export const handler = () =>
  scheduled(async () => {
    await completeList();
    const mask = await loadMask();
    for (const model of MASKED_MODELS) await maskTable(model, mask);
  });

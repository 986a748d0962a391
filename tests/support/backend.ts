import { afterEach } from 'vitest';
import { reuseBackend, type BackendOptions } from '../../scripts/harness/start-backend';

export { PASSWORD } from '../../scripts/harness/start-backend';

/** An empty backend for a test file, awaited at its top. Faults and index lag end with each test. */
export async function useBackend(options?: BackendOptions) {
  const backend = await reuseBackend(options);
  afterEach(async ({ task }) => {
    if (task.result?.state === 'fail')
      console.error(`Backend output:\n${backend.output().slice(-3000)}`);
    await backend.clearFaults();
    await backend.lagIndexes(false);
  });
  return backend;
}

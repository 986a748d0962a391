import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';
import { FRUGAL_NODE } from './scripts/build/frugal-node.ts';

const common = {
  // Files that follow each other in a worker share its modules, and with them a backend.
  isolate: false,
  execArgv: FRUGAL_NODE,
  // Generous, since a test may wait for functions to start on a busy machine.
  testTimeout: 120_000,
  hookTimeout: 120_000,
  expect: { poll: { timeout: 30_000 } },
};

export default defineConfig({
  test: {
    // One more than there are cores, since a test often waits.
    maxWorkers: Math.min(availableParallelism() + 1, 8),
    globalSetup: 'tests/support/temporary-root.ts',
    projects: [
      {
        test: {
          name: 'unit',
          include: ['{domain,amplify,src,local,scripts}/**/*.test.ts'],
          ...common,
        },
      },
      {
        test: {
          name: 'components',
          include: ['src/**/*.test.tsx'],
          environment: 'jsdom',
          // Testing Library cleans up after each test only where it finds the global hooks.
          globals: true,
          ...common,
          isolate: true,
        },
      },
      { test: { name: 'cases', include: ['tests/case-runners/**/*.test.ts'], ...common } },
      {
        test: {
          name: 'api',
          include: ['tests/**/*.test.ts'],
          exclude: ['tests/case-runners'],
          ...common,
        },
      },
    ],
  },
});

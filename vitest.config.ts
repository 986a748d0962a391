import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';

// Generous, since a test may wait for functions to start on a busy machine.
const limits = {
  testTimeout: 120_000,
  hookTimeout: 120_000,
  expect: { poll: { timeout: 30_000 } },
};

export default defineConfig({
  test: {
    // The default leaves one core idle, which on two cores is half of them.
    maxWorkers: Math.min(availableParallelism(), 8),
    projects: [
      {
        test: {
          name: 'unit',
          include: ['{domain,amplify,src,local,scripts}/**/*.test.ts'],
          ...limits,
        },
      },
      {
        test: {
          name: 'components',
          include: ['src/**/*.test.tsx'],
          environment: 'jsdom',
          // Testing Library cleans up after each test only where it finds the global hooks.
          globals: true,
          ...limits,
        },
      },
      { test: { name: 'cases', include: ['tests/case-runners/**/*.test.ts'], ...limits } },
      {
        test: {
          name: 'api',
          include: ['tests/**/*.test.ts'],
          exclude: ['tests/case-runners'],
          ...limits,
        },
      },
    ],
  },
});

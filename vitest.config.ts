import { defineConfig } from 'vitest/config';

// The time-outs only catch a hang. Speed is measured by `npm run bench`.
const patience = { testTimeout: 180_000, hookTimeout: 180_000 };
// A worker's files share their imports, and with them the compiled script and the open playground.
const shared = { ...patience, isolate: false };

export default defineConfig({
  test: {
    // The default leaves a core free, which on two cores is half of them.
    maxWorkers: '100%',
    projects: [
      { test: { name: 'node', include: ['test/**/*.test.ts'], exclude: ['test/browser/**'], ...shared } },
      {
        test: {
          name: 'browser',
          include: ['test/browser/*.test.ts'],
          globalSetup: 'test/support/find-browser.ts',
          expect: { poll: { timeout: 30_000 } },
          ...shared,
        },
      },
    ],
  },
});

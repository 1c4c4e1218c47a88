import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['test/**/*.test.ts'],
    globalSetup: 'test/support/build.ts',
    // Generous: the tests start real processes, and none of them measures speed.
    testTimeout: process.env.FUZZ ? 0 : 120_000,
    hookTimeout: 300_000,
  },
});

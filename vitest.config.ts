import { configDefaults, defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['{shared,booking-service,site,scripts,studio}/**/*.test.ts'],
    // The public test files live outside the project; CORPUS_DIR points at them.
    exclude: [
      ...configDefaults.exclude,
      ...(process.env.CORPUS_DIR ? [] : ['**/*.corpus.test.ts']),
    ],
    setupFiles: ['booking-service/testing/setup.ts'],
    // The default leaves a core idle, which is half of a small machine.
    maxWorkers: '100%',
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});

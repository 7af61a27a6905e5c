import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { defineConfig } from 'vitest/config';
import { assemblyScript } from './assemblyscript.ts';
import { hanFolds } from './han-folds.ts';

export default defineConfig({
  plugins: [assemblyScript(), hanFolds()],
  // By default vitest leaves a core idle, which on two cores is half the machine.
  test: {
    include: ['test/**/*.test.ts'],
    maxWorkers: '100%',
    testTimeout: 120_000,
    hookTimeout: 120_000,
    // Commands record their outputs in the data folder, which must not be the developer's own.
    env: { GUILEI_HOME: join(tmpdir(), 'guilei-test-home') },
  },
});

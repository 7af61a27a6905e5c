import { availableParallelism, tmpdir } from 'node:os';
import { join } from 'node:path';
import { defineConfig } from 'vitest/config';
import { assemblyScript } from './assemblyscript.ts';
import { hanFolds } from './han-folds.ts';

export default defineConfig({
  plugins: [assemblyScript(), hanFolds()],
  test: {
    include: ['test/**/*.test.ts'],
    // One more than the cores, since some test is always waiting for a timer or the disk.
    maxWorkers: availableParallelism() + 1,
    testTimeout: 120_000,
    hookTimeout: 120_000,
    env: {
      // Commands record their outputs in the data folder, which must not be the developer's own.
      GUILEI_HOME: join(tmpdir(), 'guilei-test-home'),
      // The test files already fill the cores, and each further thread compiles the same code again.
      GUILEI_THREADS: '1',
      // No test leaves the machine, and Node would read these certificates at each of a thousand starts.
      NODE_EXTRA_CA_CERTS: '',
    },
  },
});

import { defineConfig } from 'vitest/config';
import { assemblyScript } from './assemblyscript.ts';
import { hanFolds } from './han-folds.ts';

export default defineConfig({
  plugins: [assemblyScript(), hanFolds()],
  test: { include: ['test/**/*.test.ts'], testTimeout: 120_000, hookTimeout: 120_000 },
});

import { defineConfig } from 'vitest/config';
import { assemblyScript } from './assemblyscript.ts';

export default defineConfig({
  plugins: [assemblyScript()],
  test: { include: ['test/**/*.test.ts'], testTimeout: 120_000, hookTimeout: 120_000 },
});

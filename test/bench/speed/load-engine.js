import { rmSync } from 'node:fs';
import { build } from 'vite';

/** Inside the package, where the bundle finds the workers and the dependencies. */
const outDir = 'dist/bench';
let engine;

async function bundle() {
  const ssr = 'test/bench/speed/engine.js';
  await build({ configFile: 'build/vitest.config.ts', logLevel: 'warn', build: { ssr, outDir } });
  try {
    return await import(`../../../${outDir}/engine.js`);
  } finally {
    rmSync(outDir, { recursive: true });
  }
}

export const loadEngine = () => (engine ??= bundle());

// onnxruntime-node is bundled, and this system's binaries are put where its loader looks for them. As a dependency it
// would bring every system's, and its install script would download CUDA wherever Guilei is installed on Linux.
import { cpSync, existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import type { Plugin } from 'vite';

const BINARIES = `bin/napi-v6/${process.platform}/${process.arch}`;

export function onnxRuntime(): Plugin {
  return {
    name: 'onnx-runtime',
    applyToEnvironment: ({ name }) => name === 'ssr',
    writeBundle({ dir }) {
      const from = join(
        dirname(createRequire(import.meta.url).resolve('onnxruntime-node/package.json')),
        BINARIES,
      );
      // There are none for Intel Macs.
      if (existsSync(from)) cpSync(from, join(dir!, BINARIES), { recursive: true });
    },
  };
}

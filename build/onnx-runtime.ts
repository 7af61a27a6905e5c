// onnxruntime-node is bundled, and this system's binaries are put where its loader looks for them. As a dependency it
// would bring every system's, and its install script would download CUDA wherever Guilei is installed on Linux.
import { cpSync, existsSync, readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { basename, dirname, join } from 'node:path';
import type { Plugin } from 'vite';
import { RUNTIME_FOLDER } from '../electron/pack/manifest.ts';

const manifest = createRequire(import.meta.url).resolve('onnxruntime-node/package.json');

/** The binding and the one library that it links to. The rest is a second copy of that, or serves graphics cards. */
export const isNeeded = (name: string): boolean =>
  /^(onnxruntime_binding\.node|onnxruntime\.dll|libonnxruntime\.(so\.1|1\.dylib))$/.test(name);

/** The package has no licence file. Its terms are those of Guilei's own, with another holder. */
function licence(): string {
  const { version } = JSON.parse(readFileSync(manifest, 'utf8')) as { version: string };
  const terms = readFileSync(new URL('../LICENSE', import.meta.url), 'utf8');
  return `ONNX Runtime ${version}. The notices of the libraries within it are at
https://github.com/microsoft/onnxruntime/blob/v${version}/ThirdPartyNotices.txt

${terms.replace(/^Copyright .*/m, 'Copyright (c) Microsoft Corporation')}`;
}

export function onnxRuntime(): Plugin {
  return {
    name: 'onnx-runtime',
    applyToEnvironment: ({ name }) => name === 'ssr',
    writeBundle({ dir }) {
      const [from, to] = [join(dirname(manifest), RUNTIME_FOLDER), join(dir!, RUNTIME_FOLDER)];
      // There are none for Intel Macs.
      if (!existsSync(from)) return;
      cpSync(from, to, { recursive: true, filter: (path) => path === from || isNeeded(basename(path)) });
      writeFileSync(join(to, 'LICENSE.txt'), licence());
    },
  };
}

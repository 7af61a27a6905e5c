// Windows has no C++ runtime of its own. Many machines lack it, or have one too old for ONNX Runtime, which then fails
// as it loads. Node looks for a native module's DLLs in the module's folder first, so a package has them there.
import { copyFileSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';

/** A binary's table of imports has their names as plain text. */
const RUNTIME_DLL = /(?:msvcp|vcruntime)140\w*\.dll/gi;

/** Copies from the folder `system`, beside each binary under `app`, the runtime's DLLs that it names. */
export function addCppRuntime(app, system) {
  const binaries = readdirSync(app, { recursive: true }).filter((path) => /\.(node|dll)$/.test(path));
  const paths = new Set(binaries.map((path) => join(app, path)));
  // The loop also reaches what it adds, since these DLLs import one another.
  for (const path of paths)
    for (const name of readFileSync(path, 'latin1').match(RUNTIME_DLL) ?? []) {
      const copy = join(dirname(path), name.toLowerCase());
      if (!paths.has(copy)) copyFileSync(join(system, name.toLowerCase()), copy);
      paths.add(copy);
    }
}

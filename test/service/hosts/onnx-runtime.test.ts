// What the binaries for other systems must be like for a package to run them. They are read here, and not run.
import { cpSync, readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { expect, it } from 'vitest';
import { addCppRuntime } from '../../../build/cpp-runtime.js';
import { isNeeded } from '../../../build/onnx-runtime';
import { folderOf } from '../../support/files';

const BINARIES = 'node_modules/onnxruntime-node/bin/napi-v6';
const BINDING = 'onnxruntime_binding.node';

it.each(['linux/x64', 'linux/arm64', 'win32/x64', 'win32/arm64', 'darwin/arm64'])(
  'keeps the library that the binding for %s names, and that binding suits Electron',
  (system) => {
    const [library, ...rest] = readdirSync(join(BINARIES, system)).filter(isNeeded).sort();
    expect(rest).toEqual([BINDING]);
    const binding = readFileSync(join(BINARIES, system, BINDING), 'latin1');
    expect(binding.includes(library)).toBe(true);
    // Electron's memory cage refuses a buffer whose memory V8 did not allocate.
    expect([...new Set(binding.match(/napi_create_(external_)?(array)?buffer/g))].sort()).toEqual([
      'napi_create_arraybuffer',
      'napi_create_buffer',
    ]);
  },
);

it('puts the C++ runtime beside each Windows binary that needs it', () => {
  const app = folderOf({ 'static/other.node': 'KERNEL32.dll' });
  cpSync(join(BINARIES, 'win32/x64'), join(app, 'onnx'), {
    recursive: true,
    filter: (path) => path.endsWith('x64') || isNeeded(basename(path)),
  });
  const runtime = {
    'msvcp140.dll': 'MSVCP140.dll VCRUNTIME140.dll',
    'msvcp140_1.dll': 'MSVCP140_2.dll',
    'msvcp140_2.dll': '',
    'msvcp140_atomic_wait.dll': '',
    'vcruntime140.dll': '',
    'vcruntime140_1.dll': '',
  };
  expect(() => addCppRuntime(app, folderOf())).toThrow(/140.*\.dll/);
  addCppRuntime(app, folderOf({ ...runtime, 'vcruntime140d.dll': '' }));
  expect(readdirSync(join(app, 'onnx')).sort()).toEqual(
    [...Object.keys(runtime), 'onnxruntime.dll', BINDING].sort(),
  );
  expect(readdirSync(join(app, 'static'))).toEqual(['other.node']);
});

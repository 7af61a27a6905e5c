// The script that follows an install, among stand-ins for the modules and for node-gyp.
import { spawnSync } from 'node:child_process';
import { chmodSync, constants, copyFileSync, readFileSync, realpathSync } from 'node:fs';
import { createRequire } from 'node:module';
import { delimiter, join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { folderOf } from '../../support/files';

const working = createRequire(import.meta.url).resolve('ced/build/Release/ced.node');

/**
 * Installs where ced loads and nodejieba does not. `compile` is what node-gyp does. Node lies in `bin` of a new
 * folder, which also gets `files`.
 */
function install(compile, files = {}, env = {}) {
  const root = folderOf({
    ...files,
    'install.mjs': readFileSync('build/native-modules.js'),
    'bin/node-gyp': `#!/bin/sh\n${compile}\n`,
    'node_modules/ced/package.json': '{}',
    'node_modules/ced/build/Release/ced.node': readFileSync(working),
    'node_modules/nodejieba/package.json': '{}',
    'node_modules/nodejieba/build/Release/nodejieba.node': 'for another system',
  });
  chmodSync(join(root, 'bin/node-gyp'), 0o755);
  copyFileSync(process.execPath, join(root, 'bin/node'), constants.COPYFILE_FICLONE);
  const result = spawnSync(join(root, 'bin/node'), [join(root, 'install.mjs')], {
    env: { ...env, WORKING: working, PATH: join(root, 'bin') + delimiter + process.env.PATH },
    encoding: 'utf8',
  });
  return { ...result, prefix: realpathSync(root) };
}

describe.skipIf(process.platform === 'win32')('an install', () => {
  it('compiles only what does not load, and without link-time optimisation', () => {
    const compile = '[ "$npm_config_enable_thin_lto" = false ] && cp "$WORKING" build/Release/nodejieba.node';
    expect(install(compile)).toMatchObject({ status: 0, stdout: 'Compiling nodejieba…\n' });
  });

  it('compiles against the headers that came with Node, unless there are none or others are named', () => {
    const compile = 'echo "headers=[$npm_config_nodedir]"';
    const headers = { 'include/node/node_api.h': '' };
    const { stderr, prefix } = install(compile, headers);
    expect(stderr).toContain(`headers=[${prefix}]`);
    expect(install(compile).stderr).toContain('headers=[]');
    expect(install(compile, headers, { npm_config_nodedir: '/other' }).stderr).toContain('headers=[/other]');
  });

  it('fails, with the compiler’s words and the cure, if a module still does not load', () => {
    const { status, stderr } = install('echo "not found: make"');
    expect(status).toBe(1);
    expect(stderr).toMatch(/not found: make\s+nodejieba could not be compiled\. It needs /);
  });
});

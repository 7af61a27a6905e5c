// Runs after an install, and compiles each native module that is missing or does not load here.
//
// package.json turns off these modules' own install scripts, because both fail on ordinary machines. nodejieba
// downloads a Linux binary that needs glibc 2.38, and Node 26 on Windows hands its own link-time optimisation flags
// to a linker that stops at them (LNK1117). Where npm runs those scripts anyway, this mends what they left.
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import process from 'node:process';

const require = createRequire(import.meta.url);

const TOOLS = {
  win32: 'Python, and Visual Studio’s “Desktop development with C++”',
  darwin: 'Apple’s command-line tools (xcode-select --install)',
  linux: 'g++, make and Python (on Debian or Ubuntu: sudo apt install g++ make python3)',
};

/** Asked in another process, since a bad binary can crash it, and Windows cannot replace one that is loaded. */
const loads = (binary) =>
  spawnSync(process.execPath, ['-e', 'require(process.argv[1])', binary]).status === 0;

/**
 * Tells node-gyp where the running Node's headers are, if they were installed with it: PREFIX/bin/node has them in
 * PREFIX/include/node. Otherwise node-gyp downloads them, which fails offline.
 */
function ownHeaders() {
  const prefix = dirname(dirname(process.execPath));
  return existsSync(join(prefix, 'include/node/node_api.h')) ? { npm_config_nodedir: prefix } : {};
}

async function provide(name) {
  const folder = dirname(require.resolve(`${name}/package.json`));
  const binary = join(folder, `build/Release/${name}.node`);
  if (loads(binary)) return;

  process.stdout.write(`Compiling ${name}…\n`);
  // npm puts node-gyp on the PATH of its scripts.
  const compiler = spawn('node-gyp rebuild', {
    cwd: folder,
    shell: true,
    env: {
      ...ownHeaders(),
      ...process.env,
      npm_config_enable_lto: 'false',
      npm_config_enable_thin_lto: 'false',
    },
  });
  const output = [];
  for (const stream of [compiler.stdout, compiler.stderr]) stream.on('data', (chunk) => output.push(chunk));
  await once(compiler, 'close');
  if (loads(binary)) return;

  for (const chunk of output) process.stderr.write(chunk);
  const tools = TOOLS[process.platform] ?? TOOLS.linux;
  process.stderr.write(`\n${name} could not be compiled. It needs ${tools}. Then install again.\n`);
  process.exitCode = 1;
}

await Promise.all(['ced', 'nodejieba'].map(provide));

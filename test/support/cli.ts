import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { builtFile } from '../../electron/service/process/locations';

/** Runs the built command. */
export const guilei = (...args) => guileiIn(undefined, ...args);

export function guileiIn(cwd, ...args) {
  const { status, stdout, stderr } = spawnSync(process.execPath, [builtFile('node/cli.js'), ...args], {
    cwd,
    encoding: 'utf8',
  });
  const lines = args.includes('--json')
    ? stdout
        .split('\n')
        .filter(Boolean)
        .map((line) => JSON.parse(line))
    : [];
  return { status, stdout, stderr, lines, json: lines[0] };
}

/** Starts `guilei open --browser` on a data folder, with as many threads as a user has. */
export async function serve(home) {
  const child = spawn(process.execPath, [builtFile('node/cli.js'), 'open', '--browser', '--json'], {
    env: { ...process.env, GUILEI_HOME: home, GUILEI_THREADS: '' },
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const [line] = await once(child.stdout, 'data');
  return {
    address: JSON.parse(line).address,
    async stop() {
      child.kill();
      await once(child, 'exit');
    },
  };
}

/** To save time, a fault is tried only at every so many writes. FAULT_STRIDE=1 tries every one. */
export const faultStride = (usual) => Number(process.env.FAULT_STRIDE ?? usual);

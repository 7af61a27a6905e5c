// Loaded into a timed process, which then writes its peak memory, in KiB, to descriptor 3.
import { readFileSync, writeSync } from 'node:fs';
import process from 'node:process';

process.on('exit', () => {
  // Linux's maxRSS starts from the size of the parent.
  const peak =
    process.platform === 'linux'
      ? /VmHWM:\s*(\d+)/.exec(readFileSync('/proc/self/status', 'utf8'))[1]
      : process.resourceUsage().maxRSS;
  writeSync(3, String(peak));
});

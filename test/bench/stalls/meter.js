// Loaded into the service before it starts. It notes each time that the thread is held, with the processor time that the
// thread used meanwhile, which other programs on the machine do not change.
import { appendFileSync, openSync, readSync } from 'node:fs';
import { Buffer } from 'node:buffer';
import { performance } from 'node:perf_hooks';
import process from 'node:process';
import { setInterval } from 'node:timers';
import { isMainThread } from 'node:worker_threads';

const [TICK_MILLISECONDS, NOTED_MILLISECONDS] = [10, 20];

if (isMainThread && /[/\\]child\.js$/.test(process.argv[1])) {
  const [stats, buffer] = [openSync('/proc/thread-self/schedstat', 'r'), Buffer.alloc(64)];
  const read = () => ({
    cpu: parseInt(buffer.toString('latin1', 0, readSync(stats, buffer, 0, buffer.length, 0))) / 1e6,
    clock: performance.now(),
  });
  let last = read();
  setInterval(() => {
    const now = read();
    const held = { cpu: now.cpu - last.cpu, clock: now.clock - last.clock };
    if (held.clock > NOTED_MILLISECONDS) appendFileSync(process.env.STALLS, `${JSON.stringify(held)}\n`);
    last = now;
  }, TICK_MILLISECONDS).unref();
}

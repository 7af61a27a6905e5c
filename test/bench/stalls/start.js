import console from 'node:console';
import { cpSync, readFileSync, symlinkSync } from 'node:fs';
import { extname, join, resolve } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { copySome } from './files.js';

const IDLE_MILLISECONDS = 125_000;

/** From a class list and a pile to suggestions, by the calls that the window makes. With a pack, it returns the last look at memory. */
export async function start(app, { corpus, classes, pack, files, scratch, home }) {
  const pile = join(scratch, 'pile');
  const actual = new Map();
  copySome(join(corpus, 'test'), pile, files, (path, i) => {
    const name = `${(i * 7919) % 10_007}${extname(path)}`;
    actual.set(name, path.split('/')[0]);
    return name;
  });
  if (pack) symlinkSync(resolve(pack, 'pack'), join(home, 'pack'));
  await app.call('classList.save', { classes: await app.call('classList.read', { path: resolve(classes) }) });

  async function learn() {
    await app.call('learning.prepare', { batchId: 1 });
    await app.call('learning.show');
    await app.call('library.overview');
    await app.list({ in: 'batch', batchId: 1, status: 'unsure' });
  }
  async function score(what) {
    let right = 0;
    for (let offset = 0; offset < actual.size; offset += 200) {
      const { rows } = await app.list({ in: 'batch', batchId: 1 }, offset, 200);
      right += rows.filter(({ name, predicted }) => predicted === actual.get(name)).length;
    }
    console.log(`${what}: ${right} of ${actual.size} suggestions are right`);
  }

  await app.time('first suggestions', () => app.run('batches.classify', { path: pile }).then(learn));
  await score('From the terms');
  if (!pack) return;
  await app.time('suggestions with the pack', learn);
  await score('With the pack');

  const memory = (when) => {
    const parts = [app.serviceId(), ...app.childrenOf(app.serviceId())].flatMap((id) => {
      const [name] = /[\w-]*child(?=\.js)/.exec(readFileSync(`/proc/${id}/cmdline`, 'utf8')) ?? [];
      const [, kibibytes = 0] = /VmRSS:\s+(\d+)/.exec(readFileSync(`/proc/${id}/status`, 'utf8')) ?? [];
      return name ? `${name} ${Math.round(kibibytes / 1024)} MiB` : [];
    });
    console.log(`${when}: ${parts.join(', ')}`);
  };
  const until = async (isMet) => {
    while (!(await isMet())) await setTimeout(200);
  };
  // A scan starts OCR, and the search then has its text encoded in the background.
  cpSync('test/fixtures/scan.jpg', join(scratch, 'scans/scan.jpg'));
  await app.run('batches.classify', { path: join(scratch, 'scans') });
  await until(async () => !(await app.call('scans.state')).waiting);
  memory('After a scan');
  await app.idle();
  await app.list({ in: 'library', search: '经济发展' });
  await until(async () => !(await app.call('library.overview')).unencoded);
  memory('After a search');
  const rested = setTimeout(IDLE_MILLISECONDS);
  return () => rested.then(() => memory('After two idle minutes'));
}

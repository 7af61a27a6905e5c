// Loaded into a service's process before it starts. Once the test says go, it counts the writes to files and to the
// database, and at the given one it dies or finds the disk full.
import fs from 'node:fs';
import { syncBuiltinESMExports } from 'node:module';
import { dirname } from 'node:path';
import process from 'node:process';
import { isMainThread } from 'node:worker_threads';
import { DatabaseSync } from '@photostructure/sqlite';

const { at, fault, volumes } = JSON.parse(process.env.FAULT);
let writes = -Infinity;
const failure = (code) => Object.assign(new Error(code), { code });

function watch(object, name, takesSpace, leavePart = () => {}) {
  const original = object[name];
  object[name] = function (...args) {
    if (++writes >= at && (fault === 'kill' || takesSpace)) {
      leavePart(original, ...args);
      if (fault === 'kill') process.kill(process.pid, 'SIGKILL');
      throw failure('ENOSPC');
    }
    return original.apply(this, args);
  };
}

if (isMainThread) {
  const { link } = fs.promises;
  const { writeFileSync } = fs;
  fs.promises.link = (from, to) =>
    volumes === 'no-links' || (volumes === 'two' && dirname(from) !== dirname(to))
      ? Promise.reject(failure(volumes === 'two' ? 'EXDEV' : 'EPERM'))
      : link(from, to);
  watch(fs.promises, 'copyFile', true, (_, from, to) =>
    writeFileSync(to, fs.readFileSync(from).subarray(0, 9)),
  );
  watch(fs, 'writeFileSync', true, (write, file, text) => write(file, text.slice(0, text.length / 2)));
  for (const name of ['link', 'rename']) watch(fs.promises, name, true);
  for (const name of ['unlink', 'utimes']) watch(fs.promises, name, false);
  for (const name of ['write', 'rename']) watch(fs, name, true);
  // The binding's methods are read-only, so each connection is given its own as it is constructed.
  const { construct } = Reflect;
  Reflect.construct = (...args) => {
    const made = construct(...args);
    if (made instanceof DatabaseSync)
      watch(Object.defineProperty(made, 'exec', { value: made.exec, writable: true }), 'exec', false);
    return made;
  };
  syncBuiltinESMExports();
  process.prependListener('message', ({ name }) => /\.(add|train|apply|undo)$/.test(name) && (writes = 0));
}

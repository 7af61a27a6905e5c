// Loaded into a service's process before it starts. Once the test says go, it counts the writes to files and to the
// database, and at the given one it dies or finds the disk full. A command counts from its start. It can also refuse
// to rename or remove files, as Windows does while they are open, and make the drive behave like NTFS or FAT.
import fs from 'node:fs';
import { syncBuiltinESMExports } from 'node:module';
import { dirname } from 'node:path';
import process from 'node:process';
import { isMainThread } from 'node:worker_threads';
import { DatabaseSync } from '@photostructure/sqlite';

const { at, fault, volumes, drive, open, openedLate, scanner } = JSON.parse(process.env.FAULT);
let writes = process.send ? -Infinity : 0;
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

/** The file named `open` is open under all its names; with `openedLate`, only once it has a second one. */
function refuseHeldFiles(name) {
  const original = fs.promises[name];
  const held = open && fs.statSync(open).ino;
  const refusals = new Map();
  fs.promises[name] = async (path, ...rest) => {
    const { ino, nlink } = fs.statSync(path);
    if (ino === held && (!openedLate || nlink > 1)) throw failure('EBUSY');
    // A virus scanner lets go of each file after so many tries.
    refusals.set(path, (refusals.get(path) ?? 0) + 1);
    if (refusals.get(path) <= scanner) throw failure('EPERM');
    return original(path, ...rest);
  };
}

// As on a RAM disk or a mounted cloud drive on Windows.
if (volumes === 'virtual') {
  fs.promises.realpath = () => Promise.reject(failure('EISDIR'));
  fs.realpathSync.native = () => {
    throw failure('EISDIR');
  };
}

// NTFS numbers files with 64 bits, the upper ones alike. FAT keeps no change time, and gives the time of the last write
// in its place; its numbers are made up anew each time that it is mounted, which here is for each process.
if (drive) {
  const { statSync } = fs;
  const offset = drive === 'ntfs' ? 2n ** 62n : BigInt(process.pid) << 32n;
  fs.statSync = (path, options) => {
    const stats = statSync(path, options);
    if (stats) stats.ino = (options?.bigint ? BigInt : Number)(BigInt(stats.ino) + offset);
    if (stats && drive === 'fat') stats.ctimeMs = stats.mtimeMs;
    return stats;
  };
  syncBuiltinESMExports();
}

// Reader processes inherit the command's options, and are not under test.
if (isMainThread && !process.argv[1].endsWith('reader-child.js')) {
  if (open || scanner) ['rename', 'unlink'].forEach(refuseHeldFiles);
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
  // Only the erasing of a journal's line writes at a position.
  const { writeSync } = fs;
  const positioned = { writeSync };
  watch(positioned, 'writeSync', false, (write, file, bytes, from, length, position) =>
    write(file, bytes, from, length >> 1, position),
  );
  fs.writeSync = (...args) => (typeof args[4] === 'number' ? positioned.writeSync : writeSync)(...args);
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

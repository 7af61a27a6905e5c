// Erases a journal's lines by writing spaces over them. Unlike writing the file anew, that needs no room on a full disk,
// keeps its owner and permissions, and cannot lose what is appended meanwhile on a drive without locks.
import { closeSync, fsyncSync, openSync, readFileSync, writeSync } from 'node:fs';
import { join } from 'node:path';
import { onDisk } from '../../readers/names';
import type { Steps } from '../steps';
import { isErased, linesIn, LINES_A_STEP, parseLine, type Line } from './journal-format';

/** Erases every line that names a file or folder, but for these steps and these folders below the target. */
export function* erasing(path: string, keptSteps: Set<number>, keptFolders: Set<string>): Steps<void> {
  function isKept(line: Line): boolean {
    if ('madeFolder' in line) return keptFolders.has(join(...line.madeFolder));
    if ('stayed' in line || 'unreadable' in line) return false;
    const step =
      'step' in line ? line.step : 'done' in line ? line.done : 'kept' in line ? line.kept : undefined;
    return step === undefined || keptSteps.has(step);
  }

  const bytes = readFileSync(onDisk(path));
  const spans: [start: number, end: number][] = [];
  let [start, count, format] = [0, 0, 1];
  for (const { text, end } of linesIn(bytes)) {
    if (++count % LINES_A_STEP === 0) yield;
    const line = parseLine(text);
    if (line && 'filing' in line) format = line.filing;
    // A damaged line may be all that is left of a filed file, but not once format 2, which repeats its steps, has none.
    const isWanted = line ? isKept(line) : !isErased(text) && (format === 1 || keptSteps.size > 0);
    if (!isWanted && text.trim()) spans.push([start, end]);
    start = end + 1;
  }
  // What follows the last newline was cut short, and never begun.
  if (bytes.toString('utf8', start).trim()) spans.push([start, bytes.length]);
  if (!spans.length) return;

  const file = openSync(onDisk(path), 'r+');
  try {
    for (const [i, [from, to]] of spans.entries()) {
      if (i % LINES_A_STEP === 0) yield;
      writeSync(file, Buffer.alloc(to - from, ' '), 0, to - from, from);
    }
    fsyncSync(file);
  } finally {
    closeSync(file);
  }
}

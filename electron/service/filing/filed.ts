import { existsSync, statSync } from 'node:fs';
import { join, sep } from 'node:path';
import type { Entry } from '../../readers/entry';
import { readJournals, standingSteps, type TakenStep } from '../../store/files/journal';
import { onDisk } from '../../readers/names';
import { hashing } from '../../readers/stamp';

function hashNow(path: string): string {
  const turns = hashing(path);
  for (let turn = turns.next(); ; turn = turns.next()) if (turn.done) return turn.value;
}

/**
 * Takes the label from each file that lies in a class folder of `into` only because a model filed it there. Renaming
 * or copying it changes nothing; moving it to another class folder is a person's decision.
 */
export function unlabelFiled(into: string, entries: Entry[]): void {
  const byPath = new Set<string>();
  const bySize = new Map<number, (TakenStep & { at: number })[]>();
  for (const journal of readJournals(into)) {
    for (const step of standingSteps(journal).filter(({ byPerson }) => !byPerson)) {
      byPath.add(step.to);
      if (!bySize.has(step.size)) bySize.set(step.size, []);
      bySize.get(step.size)!.push({ ...step, at: journal.at });
    }
  }
  const isFiledElsewhere = (path: string): boolean => {
    const stats = statSync(onDisk(path));
    // A file that was there before the filing is a person's, though it has the same bytes.
    const suspects = stats.isFile()
      ? (bySize.get(stats.size) ?? []).filter(({ at }) => stats.ctimeMs >= at)
      : [];
    const hash = suspects.length && hashNow(path);
    return suspects.some((step) => {
      const folder = join(into, step.folder);
      return step.hash === hash && (path.startsWith(folder + sep) || !existsSync(onDisk(folder)));
    });
  };
  // Spelled as the entries' paths are, which for the current folder is with nothing.
  const prefix = join(into, 'x').slice(0, -1);
  for (const entry of byPath.size ? entries : []) {
    if (entry.label === undefined || !entry.path.startsWith(prefix)) continue;
    try {
      if (byPath.has(entry.path) || isFiledElsewhere(entry.path))
        [entry.filedAs, entry.label] = [entry.label, undefined];
    } catch {
      // Reading it will say what is wrong with it.
    }
  }
}

// A name that Guilei gave only repeats the document's text, so the model reads the name that the file had before.
import { basename } from 'node:path';
import type { Entry } from '../../readers/entry';
import { readable } from '../../readers/names';
import { stampOf } from '../../readers/stamp';
import { journalPaths, readJournals, type TakenStep } from '../../store/files/journal';
import { plainName } from '../../store/database/plain-name';

/**
 * The former name for each name that was given. It goes by the name alone, less any “(2)” or “副本”, so it holds through
 * edits, moves and copies. A name that several files were given has an empty former one.
 */
export function givenNamesIn(steps: TakenStep[]): Map<string, string> {
  const names = new Map<string, string>();
  for (const { name, from } of steps.filter(({ isNamed, state }) => isNamed && state !== 'failed')) {
    const [key, former] = [plainName(name), readable(basename(from))];
    names.set(key, (names.get(key) ?? former) === former ? former : '');
  }
  return names;
}

/** Files that are listed one by one, as from a shell's wildcard, ask about the same targets. */
let last: { stamps: string; names: Map<string, string> } | undefined;

/** Notes the former names of entries in these targets. */
export function recallNames(entries: Entry[], targets: string[]): void {
  const stamps = JSON.stringify(targets.flatMap(journalPaths).map((path) => [path, stampOf(path)]));
  if (last?.stamps !== stamps)
    last = { stamps, names: givenNamesIn(targets.flatMap(readJournals).flatMap(({ steps }) => steps)) };
  for (const entry of last.names.size ? entries : []) {
    const former = last.names.get(plainName(entry.path));
    if (former !== undefined) entry.formerName = former;
  }
}

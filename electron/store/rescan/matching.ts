// Matches the files or rows that a rescan has listed to the source's known documents. Nothing here reads or writes.
import { judgeChange, wordsOf } from '../../text/edits';
import { addTo, groupBy } from '../../../shared/group-by';
import type { Steps } from '../steps';

/** What a document and an entry are compared by. */
export interface Trace {
  path: string;
  /** A row's, in a table of several sheets. */
  sheet?: string | null;
  /** 0 for a file. */
  row: number;
  /** Of a file's bytes or a row's text. Null if it is not known. */
  hash: string | null;
  /** A file's size and time. */
  stamp: string | null;
  /** JSON: the classes that its folder or cell gives. */
  given: string | null;
  /** JSON: a row's other cells. */
  cells: string | null;
}

export interface Match<Known> {
  /**
   * `same`: the same bytes, wherever they lie now. `edited`: other bytes with similar text. `edited-copy`: as that, but
   * the document's own bytes were found too, so the entry is a new document that takes its labels.
   */
  kind: 'same' | 'edited' | 'edited-copy';
  known: Known;
}

export interface Matching<Known> {
  /** For each entry; undefined for a new one. */
  matches: (Match<Known> | undefined)[];
  /** The documents that no entry matches. */
  lost: Known[];
}

/** What the caller knows of the texts. */
export interface Texts<Known, Found> {
  /** The document at this file's path that the file is an edit of, if any. */
  editedFrom(found: Found): Known | undefined;
  /** Undefined for a row that is not to be looked for by likeness. */
  ofKnownRow(known: Known): string | undefined;
  ofFoundRow(found: Found): string | undefined;
}

const STEP = 2000;

const nameOf = (path: string): string => path.slice(path.lastIndexOf('/') + 1);

/**
 * The ways in which a document and an entry are the same, the surest first. Among several with the same bytes, the
 * earlier keys pair each with the one that it most likely is.
 */
const KEYS: ((trace: Trace) => string | false | null)[] = [
  ({ hash, path, sheet, row, given, cells }) =>
    hash && `${hash} ${row} ${sheet ?? path}\0${row ? `${given}${cells}` : ''}`,
  ({ hash, path, sheet, given, cells }) => hash && `${hash} ${sheet ?? nameOf(path)}\0${given}${cells}`,
  ({ hash, row, given, cells }) => hash && row > 0 && `${hash} ${given}${cells}`,
  ({ hash, given }) => hash && `${hash} ${given}`,
  ({ hash, path }) => hash && `${hash} ${nameOf(path)}`,
  ({ hash }) => hash,
  // A broken link has neither bytes nor a stamp.
  ({ hash, stamp, row, path }) => !hash && !stamp && !row && path,
];

/**
 * Matches in this order: the same bytes at the same place; the same bytes elsewhere; similar text at the same path or,
 * for a row, nearby. Whatever is left is new or lost. Of documents that match equally well, the first is taken.
 */
export function* matchDocuments<Known extends Trace, Found extends Trace>(
  known: Known[],
  found: Found[],
  texts: Texts<Known, Found>,
): Steps<Matching<Known>> {
  const matches = Array<Match<Known> | undefined>(found.length).fill(undefined);
  const lost = new Set(known);
  const claim = (at: number, kind: Match<Known>['kind'], document: Known): void => {
    matches[at] = { kind, known: document };
    lost.delete(document);
  };

  for (const keyOf of KEYS) {
    // Each list is in reverse, so that taking from its end pairs duplicates in order.
    const waiting = new Map<string, Known[]>();
    for (const [i, document] of [...lost].reverse().entries()) {
      if (i % STEP === 0) yield;
      const key = keyOf(document);
      if (key) addTo(waiting, key, document);
    }
    for (let at = 0; waiting.size && at < found.length; at++) {
      if (at % STEP === 0) yield;
      const document = matches[at] ? undefined : waiting.get(keyOf(found[at]!) || '')?.pop();
      if (document) claim(at, 'same', document);
    }
  }

  // A file with no hash is known by its size and time: at its path, or elsewhere if no other file has them.
  for (const keyOf of [({ stamp, path }: Trace) => `${stamp} ${path}`, ({ stamp }: Trace) => `${stamp}`]) {
    const byKey = groupBy([...lost], (document) => document.stamp && keyOf(document));
    const entries = groupBy([...found.keys()], (at) => !matches[at] && found[at]!.stamp && keyOf(found[at]!));
    for (const [key, [document, ...others]] of byKey) {
      const [at, ...rivals] = entries.get(key) ?? [];
      if (at !== undefined && !others.length && !rivals.length && !(document!.hash && found[at]!.hash))
        claim(at, 'same', document!);
    }
  }

  found.forEach((entry, at) => {
    const document = matches[at] || entry.row ? undefined : texts.editedFrom(entry);
    if (document) claim(at, lost.has(document) ? 'edited' : 'edited-copy', document);
  });
  for (const [at, document] of yield* matchEditedRows(known, found, { matches, lost: [...lost] }, texts))
    claim(at, 'edited', document);
  return { matches, lost: [...lost] };
}

/** A row that has left its neighbours, as in a table that was also sorted, must share this much of its pairs of words. */
const DISTANT_LIKENESS = 0.8;
/** If two candidate pairs differ in similarity by less than this, neither is matched. */
const MARGIN = 0.05;
/** A pair of words in more rows than this is part of a form, and says nothing of which row is meant. */
const MAX_ROWS_A_RUN = 30;
const CANDIDATES = 3;

/** Rows filled in from one form have similar texts, but differ in their numbers, names and dates. */
function cellsAgree(a: Trace, b: Trace): boolean {
  const [mine = [], theirs = []] = [a, b].map(({ cells }) =>
    (JSON.parse(cells ?? '[]') as string[]).filter(Boolean),
  );
  const fewest = Math.min(mine.length, theirs.length);
  return !fewest || 2 * mine.filter((cell) => theirs.includes(cell)).length > fewest;
}

/** For each item that `anchorOf` leaves undefined, the anchor of the last one before it that has one. */
function anchorsAbove<Item, Anchor>(
  items: Iterable<Item>,
  anchorOf: (item: Item) => Anchor | undefined,
): Map<Item, Anchor | undefined> {
  const above = new Map<Item, Anchor | undefined>();
  let last: Anchor | undefined;
  for (const item of items) {
    const anchor = anchorOf(item);
    if (anchor) last = anchor;
    else above.set(item, last);
  }
  return above;
}

/** Pairs a lost row with a new one where each is clearly the other's best match. */
function* matchEditedRows<Known extends Trace, Found extends Trace>(
  known: Known[],
  found: Found[],
  { matches, lost }: Matching<Known>,
  texts: Texts<Known, Found>,
): Steps<[at: number, Known][]> {
  const pairsOf = (text: string): Set<string> => {
    const words = wordsOf(text);
    return new Set(words.length < 2 ? words : words.slice(1).map((word, i) => `${words[i]} ${word}`));
  };
  const sought = new Map<Known, string>();
  const rowsWith = new Map<string, Known[]>();
  for (const document of lost) {
    const text = document.row ? texts.ofKnownRow(document) : undefined;
    if (text === undefined) continue;
    yield;
    sought.set(document, text);
    for (const run of pairsOf(text)) addTo(rowsWith, run, document);
  }
  if (!sought.size) return [];

  const isLost = new Set(lost);
  const sheets = [...new Set(found.map(({ sheet }) => sheet))];
  const byRow = known.toSorted((a, b) => sheets.indexOf(a.sheet) - sheets.indexOf(b.sheet) || a.row - b.row);
  const wasUnder = anchorsAbove(byRow, (document) => (isLost.has(document) ? undefined : document));
  const pairs: { at: number; document: Known; score: number }[] = [];
  for (const [at, anchor] of anchorsAbove(found.keys(), (at) => matches[at]?.known)) {
    yield;
    const text = texts.ofFoundRow(found[at]!) ?? '';
    const shared = new Map<Known, number>();
    const runs = pairsOf(text);
    for (const run of runs) {
      const rows = rowsWith.get(run) ?? [];
      if (rows.length <= MAX_ROWS_A_RUN) for (const row of rows) shared.set(row, (shared.get(row) ?? 0) + 1);
    }
    for (const [document] of [...shared].sort(([, a], [, b]) => b - a).slice(0, CANDIDATES)) {
      const before = sought.get(document)!;
      const own = [...pairsOf(before)];
      const score = own.filter((run) => runs.has(run)).length / Math.min(own.length, runs.size);
      const isPlaced = wasUnder.get(document) === anchor || score >= DISTANT_LIKENESS;
      if (isPlaced && cellsAgree(document, found[at]!) && judgeChange({ text: before }, text) === 'edit')
        pairs.push({ at, document, score });
    }
  }

  const rivals = new Map<number | Known, typeof pairs>();
  for (const pair of pairs) for (const side of [pair.at, pair.document]) addTo(rivals, side, pair);
  const beats = (pair: (typeof pairs)[number], side: number | Known): boolean =>
    rivals.get(side)!.every((rival) => rival === pair || rival.score < pair.score - MARGIN);
  return pairs
    .filter((pair) => beats(pair, pair.at) && beats(pair, pair.document))
    .map(({ at, document }) => [at, document]);
}

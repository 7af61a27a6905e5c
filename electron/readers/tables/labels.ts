// From the cells of a label column to labels: none, one or several for each row.
import { nameKey } from '../../../shared/names';
import { joinLabels, KEEP_WHOLE } from '../../../shared/classes/label-sets';
import {
  HASH,
  isNamed,
  partsOfPieces,
  SEPARATORS,
  splitAt,
  trimLabel,
} from '../../../shared/classes/separators';
import type { Splitting } from '../../../shared/sources';
import { isErrorValue, type Cell } from './sheet';

/** What people and programs write for "no label". */
const PLACEHOLDER = /^(nan|null|\\N|<NA>|[-—–－/／?？]+)$/i;

/** The text of a label cell, or '' for none. A number is one label however it is formatted. */
export function labelText(cell: Cell | undefined): string {
  if (typeof cell !== 'object') return trimLabel(cell ?? '');
  const isCode = typeof cell.value === 'boolean' || /^0\d+$/.test(cell.text);
  return isCode ? cell.text : (cell.date ?? String(cell.value));
}

const LIST_ITEM = /\s*(?:"((?:[^"\\]|\\.)*)"|'((?:[^'\\]|\\.)*)'|(-?[\d.]+)|null|None)(?:\s*,|\s+|$)/gy;
/** A list, tuple or set; or an object with one list in it, such as {"choices": […]}. */
const LIST = /^(?:\[(.*)\]|\{\s*["']\w+["']\s*:\s*\[(.*)\]\s*\}|\{(.*)\}|\((\s*["'].*)\))$/s;
/** fastText's form, in which each label has a prefix. */
const FASTTEXT = /^__label__\S/;

const insideList = (text: string): string | undefined => LIST.exec(text)?.slice(1).join('').trim();

/** The items of a list as JSON, Python or fastText writes it. Undefined for any other text, such as "[紧急]". */
function listItems(text: string): string[] | undefined {
  if (FASTTEXT.test(text)) return text.split(/[\s,]*__label__/).slice(1);
  const inside = insideList(text);
  if (inside === undefined) return undefined;
  const matches = [...inside.matchAll(LIST_ITEM)];
  if (matches.reduce((length, [match]) => length + match.length, 0) < inside.length) return undefined;
  try {
    return matches.map(([, json, python, number]) =>
      labelText(json ? (JSON.parse(`"${json}"`) as string) : (python?.replace(/\\(.)/g, '$1') ?? number)),
    );
  } catch {
    return undefined;
  }
}

/**
 * The cells that are lists with no quotation marks, such as [物流, 退款], and their items. A name may have brackets too, so
 * they count only where most items also stand alone, and [退款] is a list only where most single labels have brackets.
 */
function bareLists(texts: string[], known: string[]): Map<string, string[]> {
  const names = new Set(known.map(nameKey));
  const insides = new Map<string, string>();
  for (const text of texts) {
    const inside = names.has(nameKey(text)) ? undefined : insideList(text);
    if (inside && !/[[\]{}]/.test(inside)) insides.set(text, inside);
  }
  const pieces = new Set(texts.map((text) => insides.get(text) ?? text));
  const parts = new Map(SEPARATORS.flatMap((marks) => [...partsOfPieces(pieces, marks, known)]));
  const isListed = (inside: string): boolean => parts.has(inside) || names.has(nameKey(inside));
  const singles = [...insides.values()].filter((inside) => !parts.has(inside)).length;
  const isColumnOfLists = singles > texts.length - insides.size && [...insides.values()].some(isListed);
  return new Map(
    [...insides]
      .filter(([, inside]) => isColumnOfLists || parts.has(inside))
      .map(([text, inside]) => [text, parts.get(inside) ?? [trimLabel(inside)]]),
  );
}

/** A cell's labels, were every separator in it to part two. */
export const possibleLabels = (text: string): string[] =>
  (listItems(text) ?? splitAt(insideList(text) ?? text, [...SEPARATORS.flat(), HASH])).filter(isNamed);

function separatorsToTry(given: string | undefined): string[][] {
  if (given === undefined) return [...SEPARATORS, [HASH]];
  return given === KEEP_WHOLE ? [] : [SEPARATORS.find((marks) => marks.includes(given)) ?? [given]];
}

export interface LabelOptions {
  /** Split at this, whatever the parts; or KEEP_WHOLE. By default, split where it is clear. */
  separator?: string;
  /** Classes from elsewhere, such as a model's. They count as occurring alone, and are never split unasked. */
  known?: string[];
}

export interface FoundLabels {
  /** For each cell, without repeats. */
  labels: string[][];
  /** The marks at which some cell was split. A list needs none. */
  separators: string[];
}

/** Reads a whole column at once, because only the other cells can tell whether "a, b" is one label or two. */
export function findLabels(
  cells: (Cell | undefined)[],
  { separator, known = [] }: LabelOptions = {},
): FoundLabels {
  const texts = cells.map(labelText);
  const distinct = new Set(texts);
  // Beside "+", a "-" is a label.
  const isBlank = (text: string): boolean =>
    !text || isErrorValue(text) || (PLACEHOLDER.test(text) && !(text === '-' && distinct.has('+')));
  const lists = new Map([...distinct].map((text) => [text, listItems(text)]));
  const others = [...distinct].filter((text) => !lists.get(text) && !isBlank(text));
  for (const [text, items] of bareLists(others, known)) lists.set(text, items);
  const labelsOf = new Map(
    [...lists].map(([text, items]) => [text, (items ?? [text]).filter((label) => !isBlank(label))]),
  );

  const separators = new Set<string>();
  for (const marks of separatorsToTry(separator)) {
    const pieces = new Set([...labelsOf.values()].flat());
    const parts =
      separator === undefined
        ? partsOfPieces(pieces, marks, known)
        : new Map([...pieces].map((piece) => [piece, splitAt(piece, marks)]));
    for (const [text, labels] of labelsOf) {
      // A list has said where its labels end.
      if (lists.get(text)) continue;
      const split = labels.flatMap((label) => parts.get(label) ?? label).filter((label) => !isBlank(label));
      if (split.length > labels.length)
        for (const mark of marks) if (text.includes(mark)) separators.add(mark);
      labelsOf.set(text, split);
    }
  }

  for (const [text, labels] of labelsOf) {
    const once = labels.filter((label, i) => labels.findIndex((l) => nameKey(l) === nameKey(label)) === i);
    labelsOf.set(text, separator === KEEP_WHOLE && once.length > 1 ? [joinLabels(once)] : once);
  }
  return { labels: texts.map((text) => labelsOf.get(text)!), separators: [...separators] };
}

/** What was split or, if nothing was, what could be. Undefined where no label even holds a separator. */
export function splittingOf({ labels, separators }: FoundLabels): Splitting | undefined {
  const rows = labels.filter((some) => some.length > 1).length;
  if (rows) return { rows, separators };
  const names = [...new Set(labels.flat())];
  const uses = SEPARATORS.flat().map((mark) => ({
    mark,
    count: names.filter((name) => name.includes(mark)).length,
  }));
  const { mark, count } = uses.sort((a, b) => b.count - a.count)[0]!;
  return count ? { rows, separators: [mark] } : undefined;
}

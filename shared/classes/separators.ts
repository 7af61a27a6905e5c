// Where one label ends and the next begins, in a table's cell or in what a person types.
import { nameKey } from '../names';

/** Each separator with its full-width form. The first are the least likely to be part of a name. */
export const SEPARATORS = [[';', '；'], ['|', '｜'], ['\n'], [',', '，'], ['、', '､']];

/** Labelling tools join labels with this. It parts them only between two names, so C# and #1 stay whole. */
export const HASH = '#';
const BETWEEN_NAMES = /(?<=\S)#(?=[^#\s])/;

/** A semicolon, bar or line break is hardly ever part of a name. */
const mayBeInName = (marks: string[]): boolean => /[,、#]/.test(marks[0]!);

/** A number is one label however it is formatted. */
export const trimLabel = (text: string): string => text.trim().replace(/^(-?\d+)\.0+$/, '$1');

export function splitAt(text: string, marks: string[]): string[] {
  return marks
    .reduce(
      (parts, mark) => parts.flatMap((part) => part.split(mark === HASH ? BETWEEN_NAMES : mark)),
      [text],
    )
    .map(trimLabel);
}

export const isNamed = (label: string): boolean => label !== '';

/**
 * Whether the parts are tags that people combine freely, so that there are no fewer combinations than tags. Paths, and names
 * with a comma, have more parts than there are of them. Numbers and addresses such as 1,500 and 2#库房 combine too, but each
 * part keeps its place.
 */
function recombine(pieces: string[][], marks: string[]): boolean {
  const places = new Map<string, Set<number>>();
  for (const parts of pieces)
    for (const [place, part] of parts.entries()) places.set(part, (places.get(part) ?? new Set()).add(place));
  const isNumber = (parts: string[]): boolean => /^\d{1,3}(,\d{3})+/.test(parts.join(marks[0]));
  return (
    places.size > 1 &&
    places.size <= pieces.length &&
    (!mayBeInName(marks) || ([...places.values()].some(({ size }) => size > 1) && !pieces.every(isNumber)))
  );
}

/**
 * Splits those of the pieces that are several labels, if the marks part labels at all: they do where most of the
 * parts also occur alone, or where they recombine. A piece whose parts occur nowhere else, such as 水、电、气, is still one name.
 */
export function partsOfPieces(pieces: Set<string>, marks: string[], known: string[]): Map<string, string[]> {
  const marked = new Map<string, string[]>();
  const alone = new Set(known.map(nameKey));
  const names = new Set(alone);
  for (const piece of pieces) {
    if (splitAt(piece, marks).length > 1 && !names.has(nameKey(piece)))
      marked.set(piece, splitAt(piece, marks).filter(isNamed));
    else alone.add(nameKey(piece));
  }
  // Where there are other separators still to be tried, what they would set free occurs alone too.
  const later = SEPARATORS.slice(SEPARATORS.indexOf(marks) + 1).flat();
  const isAlone = (part: string): boolean =>
    alone.has(nameKey(part)) || splitAt(part, later).every((each) => alone.has(nameKey(each)));

  const uses = new Map<string, number>();
  for (const part of [...marked.values()].flat()) uses.set(part, (uses.get(part) ?? 0) + 1);
  const standAlone =
    2 * [...uses.keys()].filter(isAlone).length > uses.size &&
    // Many names have a #, as 1#楼 has, so some cell must join nothing but names.
    (!marks.includes(HASH) || [...marked.values()].some((parts) => parts.every(isAlone)));
  if (!standAlone && !recombine([...marked.values()], marks)) return new Map();
  return new Map(
    [...marked].filter(
      ([, parts]) => !mayBeInName(marks) || parts.some((part) => isAlone(part) || uses.get(part)! > 1),
    ),
  );
}

/** A text cut at the marks, except within a known name, however the spaces around that name's own marks are typed. */
function splitAround(text: string, marks: string[], known: string[]): string[] {
  const keyOf = (parts: string[]): string => parts.map(nameKey).join(marks[0]);
  const names = new Map(known.map((name) => [keyOf(splitAt(name, marks).filter(isNamed)), name]));
  const [parts, labels] = [splitAt(text, marks).filter(isNamed), [] as string[]];
  while (parts.length) {
    const last = parts.findLastIndex((_, i) => names.has(keyOf(parts.slice(0, i + 1))));
    const run = parts.splice(0, Math.max(0, last) + 1);
    labels.push(names.get(keyOf(run)) ?? run[0]!);
  }
  return labels;
}

/** The labels in a typed text. It is split as a cell is, with the known classes in place of the column's other cells. */
export function typedLabels(text: string, known: string[]): string[] {
  const isKnown = (label: string): boolean => known.some((name) => nameKey(name) === nameKey(label));
  const split = (labels: string[], marks: string[]): string[] =>
    labels.flatMap((label) => {
      if (isKnown(label) || !marks.some((mark) => label.includes(mark))) return label;
      const parts = splitAround(label, marks, known);
      const isClear =
        !mayBeInName(marks) || parts.every(isKnown) || partsOfPieces(new Set([label]), marks, known).size;
      return isClear ? parts : label;
    });
  return SEPARATORS.reduce(split, [text.trim()]).filter(nameKey);
}

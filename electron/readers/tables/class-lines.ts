// Classes as people write them in a note or a code book: one on each line, perhaps numbered, perhaps described.
import type { WrittenClass } from '../../../shared/classes/class-list';
import { classPath, levelsWritten } from '../../../shared/classes/class-paths';

const CODE = String.raw`[A-Za-z]{0,3}-?\d+(?:[.-]\d+)*`;
const ORDINAL = String.raw`(?:[1-9]\d?|[一二三四五六七八九十]{1,3}|[A-Za-z])`;

/** Marks that only count or set off the lines. They are no part of a name. */
const NUMBERING = new RegExp(
  String.raw`^(?:[-*+–]\s+|[•·●○■□◆▪①-⑳]\s*|[(（]${ORDINAL}[)）]\s*|([1-9]\d?(?:\.\d\d?)+)[.、]?\s+|(${ORDINAL})(?:[、)）]|[.．](?!\d|[A-Za-z]\.))\s*)`,
);

/** A code stays in the name, since people sort their folders and report their results by it. */
const CODED = new RegExp(String.raw`^(${CODE})(?:\s*[\t:：=＝]\s*|\s+[-–—]\s+|[.、]\s+|、|\s+)(?=\S)`);

/** A hyphen inside a word (C11-Space, e-mail) parts nothing. */
const BEFORE_DESCRIPTION = /\s*(?:[:：=＝]|—+|\s[-–－]+\s|--+)\s*/;

export const isCode = (text: string): boolean => new RegExp(`^${CODE}$`).test(text);

interface Line {
  text: string;
  /** Of a numbered line: how far it is indented, or how many dots its number has. */
  depth?: number;
  code?: string;
  /** The code, if it stays in the name. */
  prefix?: string;
}

function readLine(line: string, count: number): Line {
  const text = line.trim().replaceAll('**', '');
  const numbered = NUMBERING.exec(text);
  if (numbered) {
    const [mark, dotted, ordinal] = numbered;
    const depth = dotted ? dotted.split('.').length - 1 : line.search(/\S/);
    return { text: text.slice(mark.length), depth, code: dotted ?? ordinal };
  }
  const [mark, code] = CODED.exec(text) ?? [];
  if (!mark) return { text };
  // A bare number counts the lines if the list is long enough to reach it: 3 does, and 01, 101 and 2024 do not.
  const isNumbering = /^(0|[1-9]\d*)$/.test(code!) && Number(code) <= count;
  return { text: text.slice(mark.length), code, ...(isNumbering ? { depth: 0 } : { prefix: code }) };
}

/** A tab parts more surely than a colon. Commas and spaces also occur in names, so they count only on every line. */
function findParting(texts: string[]): RegExp {
  if (texts.some((text) => text.includes('\t'))) return /\s*\t\s*/;
  const onEveryLine = [
    /\s*[,，]\s*/,
    /\s{2,}|(?<=\p{Script=Han})\s(?=\p{Script=Han})/u,
    /\s*[(（](?=.*[)）]$)/,
  ].find((mark) => texts.every((text) => mark.test(text)));
  const described = texts.filter((text) => BEFORE_DESCRIPTION.test(text)).length;
  return onEveryLine && texts.length > 1 && 2 * described < texts.length ? onEveryLine : BEFORE_DESCRIPTION;
}

export function classesInLines(written: string[]): WrittenClass[] {
  // One line that names several is a list too.
  const all =
    written.length === 1 &&
    !BEFORE_DESCRIPTION.test(written[0]!) &&
    !written[0]!.includes('\t') &&
    !NUMBERING.test(written[0]!)
      ? written[0]!.split(/[,，、;；]/)
      : written;
  const read = all.map((line) => readLine(line, all.length)).filter(({ text }) => /[\p{L}\p{N}]/u.test(text));
  const [first, ...rest] = read;
  const isMarked = ({ depth, code }: Line): boolean => depth !== undefined || code !== undefined;
  const hasTitle =
    first && !isMarked(first) && rest.length > 1 && (rest.every(isMarked) || /^#\s/.test(first.text));
  const lines = hasTitle ? rest : read;
  const parting = findParting(lines.map(({ text }) => text));

  let parents: { depth: number; levels: string[] }[] = [];
  return lines.flatMap(({ text, depth, code, prefix }, i) => {
    const mark = parting.exec(text) ?? BEFORE_DESCRIPTION.exec(text);
    const name = (mark?.index ? text.slice(0, mark.index) : text).replace(/[,，;；。]$/, '');
    const after = mark?.index ? text.slice(mark.index + mark[0].length).replace(/\s+/g, ' ') : '';
    const description = /[(（]/.test(mark?.[0] ?? '') ? after.slice(0, -1) : after;
    parents = parents.filter((parent) => parent.depth < (depth ?? 0));
    const levels = [...(parents.at(-1)?.levels ?? []), ...levelsWritten(prefix ? `${prefix} ${name}` : name)];
    // A line with others under it is their branch, and no class itself.
    if (depth === undefined || (lines[i + 1]?.depth ?? 0) <= depth)
      return { name: classPath(levels), description, code };
    parents.push({ depth, levels });
    return [];
  });
}

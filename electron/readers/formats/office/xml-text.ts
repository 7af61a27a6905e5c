import { Parser } from 'htmlparser2';
import { utf8, type Parts } from '../archive';

/** Elements are known by their local names. */
interface Dialect {
  /** The elements whose text is the document's. */
  text: string[];
  skipped: string[];
}

/** A Fallback repeats its Choice for old programs; `rt` is a phonetic guide. */
const OFFICE: Dialect = { text: ['t'], skipped: ['Fallback', 'rt', 'moveFrom'] };
const SEPARATORS: Record<string, string> = {
  p: '\n',
  h: '\n',
  br: '\n',
  cr: '\n',
  'line-break': '\n',
  tab: ' ',
  s: ' ',
};

/** Runs are joined with no space, since programs split words between them at will. */
export function xmlText(part: Uint8Array | undefined, dialect: Dialect): string {
  const pieces: string[] = [];
  let [inText, inSkipped] = [0, 0];
  const onTag = (tag: string, step: number): void => {
    const name = tag.slice(tag.indexOf(':') + 1);
    if (dialect.text.includes(name)) inText += step;
    if (dialect.skipped.includes(name)) inSkipped += step;
    if (step < 0 && !inSkipped && Object.hasOwn(SEPARATORS, name)) pieces.push(SEPARATORS[name]!);
  };
  new Parser(
    {
      onopentagname: (tag) => onTag(tag, 1),
      onclosetag: (tag) => onTag(tag, -1),
      ontext: (text) => void (inText && !inSkipped && pieces.push(text)),
    },
    { xmlMode: true },
  ).end(utf8(part));
  return pieces.join('');
}

/** The parts that match each pattern in turn, slide2 before slide10. */
export function officeText(parts: Parts, ...patterns: RegExp[]): string {
  const names = Object.keys(parts).sort((a, b) => a.length - b.length || (a < b ? -1 : 1));
  return patterns
    .flatMap((pattern) =>
      names.filter((name) => pattern.test(name)).map((name) => xmlText(parts[name], OFFICE)),
    )
    .join('\n');
}

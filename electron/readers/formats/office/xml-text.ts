// The running text of Office Open XML and OpenDocument.
import { Parser } from 'htmlparser2';

export const localName = (tag: string): string => tag.slice(tag.indexOf(':') + 1);

/** Elements are known by their local names. */
export interface Dialect {
  /** The elements whose text is the document's. */
  text: string[];
  skipped: string[];
  /** If given, only text inside one of these counts. */
  within?: string[];
}

/** A Fallback repeats its Choice for old programs; `rt` is a phonetic guide. */
export const OFFICE: Dialect = { text: ['t'], skipped: ['Fallback', 'rt', 'moveFrom', 'del'] };
export const OPEN_DOCUMENT: Dialect = {
  text: ['p', 'h'],
  skipped: ['tracked-changes', 'annotation', 'binary-data', 'note-citation'],
};

/** What the end of an element adds. */
const SEPARATORS = new Map([
  ...['p', 'h', 'br', 'cr', 'line-break', 'v'].map((name) => [name, '\n'] as const),
  ['tab', ' '],
  ['s', ' '],
  ['noBreakHyphen', '-'],
]);
/** These stand in the middle of a paragraph, but do not continue its words. */
const ASIDES = ['txbxContent', 'text-box', 'note-body'];

/** Runs are joined with no space, since programs split words between them at will. */
export function xmlText(xml: string, dialect: Dialect): string {
  const pieces: string[] = [];
  let [inText, inSkipped, inWithin] = [0, 0, dialect.within ? 0 : 1];
  const onTag = (tag: string, step: number): void => {
    const name = localName(tag);
    if (dialect.text.includes(name)) inText += step;
    if (dialect.skipped.includes(name)) inSkipped += step;
    if (dialect.within?.includes(name)) inWithin += step;
    if (inSkipped || !inWithin) return;
    if (step < 0) pieces.push(SEPARATORS.get(name) ?? '');
    else if (ASIDES.includes(name)) pieces.push('\n');
  };
  new Parser(
    {
      onopentagname: (tag) => onTag(tag, 1),
      onclosetag: (tag) => onTag(tag, -1),
      ontext: (text) => void (inText && inWithin && !inSkipped && pieces.push(text)),
    },
    { xmlMode: true },
  ).end(xml);
  return pieces.join('');
}

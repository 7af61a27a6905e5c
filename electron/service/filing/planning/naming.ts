// A new name for a filed file, from a pattern such as {date} {title} or from a person.
import { basename } from 'node:path';
import { GuileiError } from '../../../../shared/errors';
import { plainAmount, type Fields } from '../../../../shared/fields';
import { DEFAULT_NAME_PATTERN, NAME_PARTS, type Naming } from '../../../../shared/filing';
import { formatByName } from '../../../../shared/formats';
import { fileKindOf } from '../../../../shared/rules/kinds';
import { readable } from '../../../readers/names';
import { companionOf, isFolderAt } from '../../../readers/units';
import { dropUnclosed } from '../../../text/brackets';
import { isoDate } from '../../../text/fields/dates';
import { saysNothing } from '../../../text/file-names';
import type { Candidate } from './candidate';
import { endingOf, fileNameFor } from './names';

type Part = (typeof NAME_PARTS)[number];

const PLACEHOLDER = /\{([^{}]*)\}/g;
/** A name with none of these would not tell one document from another. */
const TELLING: Part[] = ['title', 'number', 'party', 'name'];
const SEPARATOR = '[\\s_,，、·—-]';
/** Stands for a part that the document lacks. No name can hold it. */
const ABSENT = '\0';

const partsIn = (pattern: string): string[] => [...pattern.matchAll(PLACEHOLDER)].map(([, part]) => part!);

/** A pattern as typed, in its one spelling. */
export function parseNamePattern(typed: string): string {
  const pattern = typed
    .trim()
    .replace(
      /[{｛]([^{}｛｝]*)[}｝]/g,
      (_, part: string) => `{${part.normalize('NFKC').trim().toLowerCase()}}`,
    );
  const parts = partsIn(pattern);
  const isKnown = (part: string): boolean => (NAME_PARTS as readonly string[]).includes(part);
  if (!parts.length || !parts.every(isKnown) || /[{}｛｝/\\]/.test(pattern.replace(PLACEHOLDER, '')))
    throw new GuileiError('bad-name-pattern', {
      pattern: typed,
      parts: NAME_PARTS.map((part) => `{${part}}`).join(' '),
      example: DEFAULT_NAME_PATTERN,
    });
  return pattern;
}

/** A pattern that is not used does not stand in the way of a filing. */
export const checkedNaming = ({ files, pattern }: Naming): Naming => ({
  files,
  pattern: files === 'none' ? pattern : parseNamePattern(pattern),
});

/** Undefined if the document has too little for it. A part that it lacks goes, with its brackets and a separator. */
export function fillPattern(pattern: string, fields: Fields, name: string): string | undefined {
  const { date, title, number, amount, parties } = fields;
  const values = { date, title, number, amount: amount && plainAmount(amount), party: parties?.[0], name };
  const parts = partsIn(pattern) as Part[];
  const telling = parts.filter((part) => TELLING.includes(part));
  const needed: Part[] = parts.includes('title') ? ['title'] : telling.length ? telling : parts;
  if (!needed.some((part) => values[part])) return undefined;
  if (date && telling.some((part) => values[part]?.includes(date)) && date.includes('-'))
    values.date = undefined;
  return pattern
    .replace(PLACEHOLDER, (_, part: Part) => values[part]?.replaceAll(ABSENT, '') || ABSENT)
    .replace(new RegExp(`[(（[【]${ABSENT}[)）\\]】]`, 'g'), ABSENT)
    .replace(new RegExp(`^(?:${ABSENT}${SEPARATOR}*)+|${SEPARATOR}*${ABSENT}`, 'g'), '');
}

/** The parts of a project, a program or a saved page find each other by name. */
export const canBeRenamed = ({ from, isPlainFile }: Candidate): boolean =>
  (isPlainFile || !isFolderAt(from)) && !companionOf(from);

/** Words found in a program, an archive or a file of an unknown kind do not say what it is. */
function isDocumentOrPicture(name: string): boolean {
  const [kind, format] = [fileKindOf(name, 'unsupported'), formatByName(name)];
  return kind ? kind === 'picture' : format !== undefined && format.advice !== 'program';
}

/** A year that a person typed for the folder outranks the document's own in the name too. */
async function fieldsToName({ from, facts, date }: Candidate): Promise<Fields> {
  const found: Fields = isDocumentOrPicture(basename(from)) ? (await facts()).fields : {};
  const fields = { ...found, title: found.title && dropUnclosed(found.title) };
  return !date || fields.date?.startsWith(isoDate(date)) ? fields : { ...fields, date: isoDate(date) };
}

/** Undefined if the file keeps its name. Its ending always stays. */
export async function newNameOf(candidate: Candidate, naming?: Naming): Promise<string | undefined> {
  const { from, typedName } = candidate;
  if (typedName === undefined && !naming) return undefined;
  const name = readable(basename(from));
  const isDue = naming && (naming.files === 'all' || (naming.files === 'nameless' && saysNothing(name)));
  if ((typedName === undefined && !isDue) || !canBeRenamed(candidate)) return undefined;
  const ending = endingOf(name);
  const withoutEnding = (text: string): string =>
    ending && text.toLowerCase().endsWith(ending.toLowerCase()) ? text.slice(0, -ending.length) : text;
  const stem = typedName ?? fillPattern(naming!.pattern, await fieldsToName(candidate), withoutEnding(name));
  const given = stem && fileNameFor(withoutEnding(stem.trim()), ending);
  return given && given !== name ? given : undefined;
}

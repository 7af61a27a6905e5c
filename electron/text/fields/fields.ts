// From a document to its fields. A field that is in doubt stays empty.
import { FIELD_NAMES, type Fields } from '../../../shared/fields';
import { findMembers } from '../../../shared/members';
import { agreed } from './agreed';
import { amountInText } from './amounts';
import { dateField, dateInName, dateInText, headAndTail, isoDate } from './dates';
import { headingOf, numberInText } from './heading';
import { partiesInText } from './parties';

/** Raised when some documents' fields come out better than before. Libraries then find them all again. */
export const FIELDS_VERSION = 1;

export interface FieldsInput {
  /** The file's name, without its folders. A table's row has none. */
  name: string;
  text: string;
  /** What the file states for programs to read: a mail's headers, or an e-invoice's XML. */
  stated?: Fields;
}

function fieldsInText(name: string, whole: string): Fields {
  const { title, number, genre } = headingOf(whole);
  const text = whole.normalize('NFKC');
  return {
    date: dateField(name, dateInText(whole)),
    title,
    number: number ?? numberInText(text, genre),
    amount: amountInText(text, genre),
    parties: partiesInText(text, genre),
  };
}

/** Each field comes from the first of these that has it: what is stated, the text, any attachments, and the name. */
export function fieldsOf({ name, text: whole, stated = {} }: FieldsInput): Fields {
  const text = headAndTail(whole);
  const members = findMembers(text);
  const own = fieldsInText(name, text.slice(0, members[0]?.start));
  // Attachments speak for a mail or an archive only where they agree, and are all in view.
  const attached = (text === whole ? members : []).map(({ end }, i) =>
    fieldsInText('', text.slice(end, members[i + 1]?.start)),
  );
  const named = dateInName(name);
  // A year or month alone in a name may be what the document is about.
  const fromName: Fields = { date: named?.day && !named.isWeak ? isoDate(named) : undefined };
  const entries = FIELD_NAMES.map((field) => [
    field,
    stated[field] ?? own[field] ?? agreed(attached.map((each) => each[field])) ?? fromName[field],
  ]);
  return Object.fromEntries(entries.filter(([, value]) => value !== undefined)) as Fields;
}

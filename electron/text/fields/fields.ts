// From a document to its fields. A field that is in doubt stays empty.
import { FIELD_NAMES, type Fields } from '../../../shared/fields';
import { findMembers } from '../../../shared/members';
import { agreed } from './agreed';
import { amountInText } from './amounts';
import { mentionsIn } from './date-mentions';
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
  stated?: Fields | null;
}

/** Titles and captions are often spaced out: 采 购 合 同. */
const SPACED_OUT =
  /(?<![\u4e00-\u9fff])(?:[\u4e00-\u9fff][ \u3000]{1,4})+[\u4e00-\u9fff](?![\u4e00-\u9fff])/g;

function fieldsInText(name: string, spaced: string): Fields {
  const whole = spaced.replace(SPACED_OUT, (words) => words.replace(/\s/g, ''));
  const { title, number, genre } = headingOf(whole);
  const text = whole.normalize('NFKC');
  // A file may hold several invoices, each with its own total.
  const parts = text.split('价税合计');
  const dated = genre === 'invoice' && parts.length > 2 ? parts : [text];
  const travelled = genre === 'ticket' ? mentionsIn(text, false).filter(({ day }) => day) : [];
  return {
    date: agreed(dated.map((part) => dateField(name, dateInText(part)))) ?? agreed(travelled.map(isoDate)),
    title,
    number: number ?? numberInText(text, genre),
    amount: amountInText(text, genre),
    parties: partiesInText(text, genre),
  };
}

/** Each field comes from the first of these that has it: what is stated, the text, any attachments, and the name. */
export function fieldsOf({ name, text: whole, stated }: FieldsInput): Fields {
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
  const entries = FIELD_NAMES.map((field) => {
    const [given, others] = [stated?.[field], attached.map((each) => each[field])];
    // The XML of one attached invoice says nothing of another that has none.
    if (given && (field === 'amount' || field === 'number')) return [field, agreed([given, ...others])];
    return [field, given ?? own[field] ?? agreed(others) ?? fromName[field]];
  });
  return Object.fromEntries(entries.filter(([, value]) => value !== undefined)) as Fields;
}

// What filing needs to know of a document besides its class.
import type { Fields } from '../../../shared/fields';
import { sentTime } from '../../readers/sent-time';
import { dateInText, dayOf, isoDate, type WrittenDate } from '../../text/fields/dates';
import { fieldsOf, type FieldsInput } from '../../text/fields/fields';
import { sketchOf } from '../../text/sketch';

export interface Facts {
  /** For the folder's year, the file's name and the register. */
  fields: Fields;
  /** The best that the text has for a date, even if that is too doubtful for a field. A layout by year needs one. */
  written?: WrittenDate;
  sketch?: string;
}

export function factsOf(document: FieldsInput): Facts {
  const { text, stated } = document;
  return { fields: fieldsOf(document), written: dateInText(text, stated?.date), sketch: sketchOf(text) };
}

export async function statedIn(path: string): Promise<Fields | undefined> {
  const sent = await sentTime(path);
  return sent && { date: isoDate(dayOf(sent)) };
}

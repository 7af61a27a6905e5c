// What filing needs to know of a document besides its class.
import type { Fields } from '../../../shared/fields';
import { dateInText, type WrittenDate } from '../../text/fields/dates';
import { sketchOf } from '../../text/sketch';

export interface Facts {
  /** For the file's name and the register. */
  fields: Fields;
  /** Its own date or, since a layout by year must have one, a date that is too doubtful for a field. */
  written?: WrittenDate;
  sketch?: string;
}

export function factsOf(text: string, fields: Fields, statedDate?: string | null): Facts {
  return { fields, written: dateInText(text, statedDate ?? undefined), sketch: sketchOf(text) };
}

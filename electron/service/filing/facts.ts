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

/** Works each fact out when it is asked for: a preview needs no sketch, and a move no date. */
export class FactsInText implements Facts {
  constructor(
    private readonly text: () => string,
    readonly fields: Fields,
    private readonly statedDate?: string | null,
  ) {}

  get written(): WrittenDate | undefined {
    return dateInText(this.text(), this.statedDate ?? undefined);
  }

  get sketch(): string {
    return sketchOf(this.text());
  }
}

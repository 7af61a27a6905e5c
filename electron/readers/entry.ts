import type { Content } from './text-file';

/** A document as it is found: a file, or a row of a table. */
export interface Entry {
  path: string;
  /** The row's number as a spreadsheet shows it. */
  row?: number;
  /** The class that its folder or label cell gives it. */
  label?: string;
  /** Absent while the file is still to be read. */
  content?: Content;
}

export interface Listing {
  entries: Entry[];
  /** Every class named, with or without documents. */
  labels: string[];
}

import type { Scans } from './formats/scans/scans';

/** What is left of the limits on one document. Everything inside a container draws on the same budget. */
export interface Budget {
  members: number;
  expandedBytes: number;
}

/** What a reader is given: a file, or a member of one. */
export interface Source {
  /** The file's name or path. */
  name: string;
  bytes: Buffer;
  scans: Scans;
  /** The names of the members that lead to it, outermost first. Empty for the file itself. */
  trail: string[];
  budget: Budget;
  /** Reads a file of any format, for what lies inside this one. */
  textOf: Reader;
}

/** Finds a file's text, or throws a Refusal. */
export type Reader = (source: Source) => string | Promise<string>;

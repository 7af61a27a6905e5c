import type { TableReading } from '../../shared/sources';
import type { Content } from './content';
import type { KeptRole } from './folder-roles';

/** A document as it is found: a file, a unit, or a row of a table. */
export interface Entry {
  path: string;
  /** A row's sheet, in a table of several. */
  sheet?: string;
  /** The row's number as a spreadsheet shows it. */
  row?: number;
  /** The class that its folder or label cell gives it. */
  label?: string;
  /** The rest, where its cell holds several. */
  otherLabels?: string[];
  /** In place of a label: the class folder that it lies in only because a model filed it there. */
  filedAs?: string;
  /** If a filing gave the file its name, the one that it had before. */
  formerName?: string;
  /** Absent while the file is still to be read. */
  content?: Content;
  /** A row's other cells, one for each of its table's `otherColumns`. */
  cells?: string[];
  /** Whether to read it by OCR, should it be a scan. */
  ocr?: boolean;
}

export interface Listing {
  entries: Entry[];
  /** Every class named, with or without documents. */
  labels: string[];
  /** For each class that joins folders under different parents, those folders as paths. */
  merged?: string[][];
  /** Of a folder: the roles to remember for the next listing. */
  roles?: KeptRole[];
  /** Its inboxes, with the paths that they had before. Like `setAside`, they are given from its top. */
  inboxes?: { path: string; was?: string }[];
  /** The folders whose files are not listed one by one: inboxes, units and those left out. */
  setAside?: string[];
  /** The folders that have filing journals: those in the listed folder, and those above it. */
  filedInto?: string[];
  /** Entries at a filed path whose bytes are not the filed ones, with a sketch of the filed text. */
  changedSinceFiled?: { position: number; sketch: string }[];
  /** Hidden, system and lock files. */
  passedOver: number;
  /** The first of them. */
  passedOverPaths?: string[];
  table?: TableReading;
}

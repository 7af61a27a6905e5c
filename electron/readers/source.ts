/** What a reader is given. */
export interface Source {
  /** The file's name or path. */
  name: string;
  bytes: Buffer;
  /** Whether scans are to be read by OCR. */
  ocr: boolean;
}

/** Finds a file's text, or throws a Refusal. */
export type Reader = (source: Source) => string | Promise<string>;

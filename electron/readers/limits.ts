const MB = 2 ** 20;

export const MAX_FILE_BYTES = 512 * MB;
/** For plain text and markup, all of which becomes text. */
export const MAX_TEXT_BYTES = 64 * MB;
export const MAX_TABLE_BYTES = 256 * MB;
/** What all the parts and members of one document that are read may expand to. */
export const MAX_EXPANDED_BYTES = 512 * MB;
/** One file in an archive, expanded. */
export const MAX_MEMBER_BYTES = 128 * MB;
/** The attachments and archived files of one document, at all depths. */
export const MAX_MEMBERS = 1000;
/** A file in a ZIP attached to a forwarded mail is three deep. */
export const MAX_DEPTH = 3;
export const MAX_FILE_SECONDS = 120;
/** For each reading process. */
export const MAX_HEAP_MEGABYTES = 2048;
export const MAX_WASM_MEGABYTES = 1024;
/** Of a picture, or of a TIFF's page: A3 at 600 dots an inch. */
export const MAX_PIXELS = 7016 * 9921;
/** The scanned pages that are read at first: of each file, and of a container with all its members. */
export const FIRST_PAGES = 3;
export const FIRST_PAGES_IN_ALL = 6;
/** Those that are read in the end, of one document. */
export const MAX_SCANNED_PAGES = 300;

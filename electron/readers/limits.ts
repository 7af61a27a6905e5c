const MB = 2 ** 20;

export const MAX_FILE_BYTES = 512 * MB;
/** For plain text and markup, all of which becomes text. */
export const MAX_TEXT_BYTES = 64 * MB;
export const MAX_TABLE_BYTES = 256 * MB;
/** What the parts of an archive that are read may expand to. */
export const MAX_EXPANDED_BYTES = 512 * MB;
export const MAX_FILE_SECONDS = 120;
/** For each reading process. */
export const MAX_HEAP_MEGABYTES = 2048;
export const MAX_WASM_MEGABYTES = 1024;
export const OCR_PAGES = 3;

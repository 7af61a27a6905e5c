/** Raised when some files come out better than before. The library notes which version read each document. */
export const READERS_VERSION = 1;

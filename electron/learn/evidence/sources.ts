// The list of sources. They are fused with the terms in this order, each with the outcome of those before it.
import { FILE_NAME_SOURCE } from './file-name/source';
import { MEANING_SOURCE } from './meaning/source';
import type { EvidenceSource } from './source';

const LIST = { meaning: MEANING_SOURCE, name: FILE_NAME_SOURCE };

export type SourceKind = keyof typeof LIST;
export type InputOf<Kind extends SourceKind> = Parameters<(typeof LIST)[Kind]['learn']>[0];
export type FittedOf<Kind extends SourceKind> = Parameters<(typeof LIST)[Kind]['createScorer']>[0];

export const SOURCES: { [Kind in SourceKind]: EvidenceSource<InputOf<Kind>, FittedOf<Kind>> } = LIST;
export const SOURCE_KINDS = Object.keys(SOURCES) as SourceKind[];

/** What each source reads of some documents. One that has nothing to read is left out. */
export type Inputs = { [Kind in SourceKind]?: InputOf<Kind> };

import type { Output } from '../../../shared/calls';
import type { DocumentRow } from '../../../shared/library';

/** A document in the preview: what its list knows of it, and its text. */
export type ShownDocument = Pick<DocumentRow, 'id' | 'name' | 'row'> &
  Partial<Omit<DocumentRow, 'hits'>> &
  Output<'documents.text'>;

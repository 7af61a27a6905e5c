import type { Output } from '../../../../shared/calls';
import type { DocumentRow } from '../../../../shared/library';

/** A document in the preview: what its list knows of it, and its text. */
export type ShownDocument = Pick<DocumentRow, 'id' | 'name' | 'row'> &
  Partial<Omit<DocumentRow, 'hits' | 'cells'>> &
  Output<'documents.text'>;

const TITLE_CHARACTERS = 80;

/** A row has no name, so the start of its text is its title. */
export function rowTitle(text: string): string {
  const line = text.slice(0, 4 * TITLE_CHARACTERS).replace(/\s+/g, ' ');
  return line.length > TITLE_CHARACTERS ? `${[...line].slice(0, TITLE_CHARACTERS / 2).join('')}…` : line;
}

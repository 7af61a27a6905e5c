import type { FilingDate } from '../../../../shared/filing';
import type { Step } from '../../../store/files/journal-format';
import type { Facts } from '../facts';

/** A file that is ready to be filed. */
export interface Candidate extends Pick<Step, 'from' | 'label' | 'confidence' | 'decidedBy' | 'documentId'> {
  /** The file's size and time when it was classified. */
  stamp: string | null;
  /** Of its bytes, if that is known. */
  hash?: string | null;
  /** Where its bytes are known to lie filed. */
  filedTo?: string | null;
  /** The class of that folder, which is not the filing's if a person has moved the file. */
  filedUnder?: string | null;
  /** It is then filed under `label`, its first class, only. */
  hasSeveralLabels?: boolean;
  /** As a person gave it. */
  date?: FilingDate;
  /** A name that a person typed for it. An empty one keeps its own. */
  typedName?: string;
  /** A person wants it filed, though it seems a copy or an older version. */
  isWanted?: boolean;
  /** Planning has found it to be an ordinary file: no folder and no link. */
  isPlainFile?: boolean;
  facts: () => Facts | Promise<Facts>;
  /** Empty if it could not be read. */
  text: () => string | Promise<string>;
}

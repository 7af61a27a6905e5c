// What each source of evidence (learn/evidence/sources.ts) reads of documents.
import { GuileiError } from '../../../shared/errors';
import type { Inputs, SourceKind } from '../../learn/evidence/sources';
import type { TermCounts } from '../../learn/features/terms';
import { countFileNames } from '../../text/file-names';
import { chunksOf, createPacer } from '../jobs/pacing';
import type { Progress } from '../jobs/progress';
import { joinMeanings } from '../pack/meanings';
import { joinCounts } from './count-buffer';
import { fileNameOf, type DocumentSet, type Member } from './document-set';

const NAMES_A_STEP = 5000;

/** The documents are those of the sets, and then some that have no text. */
type Reader<Input> = (sets: DocumentSet[], unread: Member[], progress: Progress) => Promise<Input>;

const READERS: { [Kind in SourceKind]: Reader<Inputs[Kind]> } = {
  async meaning(sets, _, progress) {
    const parts = [];
    for (const set of sets) {
      if (!set.encoder?.isInstalled) throw new GuileiError('model-needs-pack');
      parts.push(await set.meanings(progress));
    }
    return parts.length > 1 ? joinMeanings(parts) : parts[0];
  },

  async name(sets, unread) {
    // Those with no text come from where the first set does.
    const lists = [...sets, { documents: unread, nameOf: sets[0]!.nameOf }];
    if (!lists.some(({ documents }) => documents.some(fileNameOf))) return undefined;
    const [parts, pace] = [[] as TermCounts[], createPacer()];
    for (const { documents, nameOf } of lists) {
      for (const some of chunksOf(documents, NAMES_A_STEP)) {
        await pace();
        parts.push(countFileNames(some.map(nameOf)));
      }
    }
    return joinCounts(parts);
  },
};

export async function readInputs(kinds: SourceKind[], ...what: Parameters<Reader<unknown>>): Promise<Inputs> {
  return Object.fromEntries(
    await Promise.all(kinds.map(async (kind) => [kind, await READERS[kind](...what)] as const)),
  );
}

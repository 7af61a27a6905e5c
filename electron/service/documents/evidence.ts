// What each source of evidence (learn/evidence/sources.ts) reads of a document.
import type { Inputs, SourceKind } from '../../learn/evidence/sources';
import { countFileNames } from '../../text/file-names';
import { chunksOf, createPacer } from '../jobs/pacing';
import { joinCounts } from './count-buffer';
import { fileNameOf, type Member } from './document-set';

const NAMES_A_STEP = 5000;

const READERS: { [Kind in SourceKind]: (documents: Member[]) => Promise<Inputs[Kind]> } = {
  async name(documents) {
    if (!documents.some(fileNameOf)) return undefined;
    const [parts, pace] = [[], createPacer()] as [ReturnType<typeof countFileNames>[], () => unknown];
    for (const some of chunksOf(documents, NAMES_A_STEP)) {
      await pace();
      parts.push(countFileNames(some.map(fileNameOf)));
    }
    return joinCounts(parts);
  },
};

export async function readInputs(documents: Member[], kinds: SourceKind[]): Promise<Inputs> {
  const inputs = await Promise.all(kinds.map(async (kind) => [kind, await READERS[kind](documents)] as const));
  return Object.fromEntries(inputs);
}

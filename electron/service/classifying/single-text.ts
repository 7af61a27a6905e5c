// One text at a time, for scripts. It is counted in the caller's own thread: that is quicker than asking a worker, and
// leaves nothing running that would keep a script from ending.
import type { Classifier } from '../../learn/classifier';
import { toContent, type Content } from '../../readers/content';
import { MAX_TEXT_BYTES } from '../../readers/limits';
import type { DocumentSet, Member } from '../documents/document-set';
import type { Progress } from '../jobs/progress';
import type { EncoderPool } from '../pack/encoder-pool';
import { meaningsOf, openingOf } from '../pack/meanings';
import { startChunk } from '../workers/count-task';
import { classifyDocuments, type Outcome, type Wanted } from './classifying';

const UNWATCHED: Progress = { signal: new AbortController().signal, report() {} };

function inThisThread<D extends Member & { content: Content }>(
  documents: D[],
  encoder?: EncoderPool,
): DocumentSet<D> {
  return {
    documents,
    threads: 1,
    encoder,
    meanings: (progress) =>
      meaningsOf(
        encoder!,
        documents.map(({ content }) => ('text' in content ? openingOf(content.text) : '')),
        progress,
      ),
    nameOf: () => '',
    subset: (some) => inThisThread(some, encoder),
    // eslint-disable-next-line @typescript-eslint/require-await -- Other sets have to wait for their workers.
    async *count({ rules, laidOut = 0, classRules }) {
      const chunk = startChunk(rules, { laidOut, classRules });
      for (const document of documents) chunk.add(document.content, document);
      yield [documents, chunk.finish()];
    },
  };
}

/** The same result as for a file that holds the text, has any `name` that is given, and is classified alone. */
export async function classifyText(
  classifier: Classifier,
  text: string,
  wanted: Wanted & { name?: string },
  encoder?: EncoderPool,
): Promise<Outcome> {
  const content: Content = text.length > MAX_TEXT_BYTES ? { reason: 'too-large' } : toContent(text);
  const results = classifyDocuments(
    inThisThread([{ path: wanted.name ?? '', content }], encoder),
    classifier,
    { ...wanted, rules: classifier.model.rules },
    UNWATCHED,
  );
  for await (const chunk of results) return chunk[0]![1];
  throw new Error('A document gave no result.');
}

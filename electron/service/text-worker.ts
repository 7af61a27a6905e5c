import { createHash } from 'node:crypto';
import type { UnreadableReason } from '../../shared/documents';
import type { TermRule } from '../learn/recipe';
import type { TermCounts } from '../learn/terms';
import { readDocument } from '../readers/document';
import type { Entry } from '../readers/entry';
import { listSource } from '../readers/source';
import type { Content } from '../readers/text-file';
import type { HashedContent } from '../store/documents';
import { countTerms } from '../text/count';
import { serveTasks } from './tasks';

export interface CountedBatch {
  /** An unreadable document keeps its place, with no terms. */
  counts: TermCounts;
  reasons: (UnreadableReason | undefined)[];
}

const contentOf = (entry: Entry): Content => entry.content ?? readDocument(entry.path);

const tasks = {
  listSource,

  read(entries: Entry[]): HashedContent[] {
    return entries
      .map(contentOf)
      .map((content) =>
        'text' in content
          ? { ...content, hash: createHash('sha256').update(content.text).digest('hex') }
          : content,
      );
  },

  count(entries: Entry[], rule: TermRule): CountedBatch {
    const reasons: CountedBatch['reasons'] = [];
    // One text at a time, so that a batch of large files is never in memory together.
    function* texts(): Generator<string> {
      for (const entry of entries) {
        const content = contentOf(entry);
        reasons.push('reason' in content ? content.reason : undefined);
        yield 'text' in content ? content.text : '';
      }
    }
    return { counts: countTerms(texts(), rule), reasons };
  },
};

export type TextTasks = typeof tasks;
export default serveTasks(tasks);

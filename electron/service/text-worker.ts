import { createHash } from 'node:crypto';
import type { UnreadableReason } from '../../shared/documents';
import type { TermRule } from '../learn/recipe';
import type { TermCounts } from '../learn/terms';
import { readDocument } from '../readers/document';
import type { Entry } from '../readers/entry';
import { listSource } from '../readers/source';
import type { Content } from '../readers/text-file';
import type { HashedContent } from '../store/documents';
import { createCounter } from '../text/count';
import { serveTasks } from './tasks';

export interface CountedBatch {
  /** One for each rule. An unreadable document keeps its place, with no terms. */
  counts: TermCounts[];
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

  /** Reads each document once, and counts it under every rule. */
  count(entries: Entry[], rules: TermRule[]): CountedBatch {
    const counters = rules.map(createCounter);
    const reasons = entries.map((entry) => {
      const content = contentOf(entry);
      for (const counter of counters) counter.add('text' in content ? content.text : '');
      return 'reason' in content ? content.reason : undefined;
    });
    return { counts: counters.map((counter) => counter.finish()), reasons };
  },
};

export type TextTasks = typeof tasks;
export default serveTasks(tasks);

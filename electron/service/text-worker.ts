import { createHash } from 'node:crypto';
import type { UnreadableReason } from '../../shared/documents';
import type { Layout } from '../learn/reasons';
import type { TermRule } from '../learn/recipe';
import type { TermCounts } from '../learn/terms';
import { readDocument } from '../readers/document';
import type { Entry } from '../readers/entry';
import { listSource } from '../readers/source';
import type { Content } from '../readers/text-file';
import type { HashedContent } from '../store/documents';
import { createCounter } from '../text/count';
import { layOut } from '../text/layout';
import { serveTasks } from './tasks';

export interface CountedBatch {
  /** One for each rule. An unreadable document keeps its place, with no terms. */
  counts: TermCounts[];
  /** Empty unless asked for. */
  layouts: Layout[];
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

  /** Reads each document once, and counts it under every rule. Its first `laidOut` characters are laid out under the first. */
  count(entries: Entry[], rules: TermRule[], laidOut = 0): CountedBatch {
    const counters = rules.map(createCounter);
    const layouts: Layout[] = [];
    const reasons = entries.map((entry) => {
      const content = contentOf(entry);
      const text = 'text' in content ? content.text : '';
      for (const counter of counters) counter.add(text);
      if (laidOut) layouts.push(layOut(text.slice(0, laidOut), rules[0]!, counters[0]!.lexicon));
      return 'reason' in content ? content.reason : undefined;
    });
    return { counts: counters.map((counter) => counter.finish()), reasons, layouts };
  },
};

export type TextTasks = typeof tasks;
export default serveTasks(tasks);

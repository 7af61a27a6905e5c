import type { UnreadableReason } from '../../../shared/documents';
import type { Layout } from '../../learn/explain/explanation';
import type { TermCounts } from '../../learn/features/terms';
import type { TermRule } from '../../learn/recipe';
import type { Content } from '../../readers/content';
import { createCounter } from '../../text/count';
import { layOut } from '../../text/layout';

export interface CountedChunk {
  /** One for each rule. An unreadable document keeps its place, with no terms. */
  counts: TermCounts[];
  /** Empty unless asked for. `text` is the part that was laid out. */
  layouts: (Layout & { text: string })[];
  reasons: (UnreadableReason | undefined)[];
}

/** Counts one content after another under each rule, and lays out its first `laidOut` characters under the first. */
export function startChunk(
  rules: TermRule[],
  laidOut: number,
): { add: (content: Content) => void; finish: () => CountedChunk } {
  const counters = rules.map(createCounter);
  const layouts: CountedChunk['layouts'] = [];
  const reasons: CountedChunk['reasons'] = [];
  return {
    add(content) {
      const text = 'text' in content ? content.text : '';
      for (const counter of counters) counter.add(text);
      const opening = text.slice(0, laidOut);
      if (laidOut) layouts.push({ ...layOut(opening, rules[0]!, counters[0]!.lexicon), text: opening });
      reasons.push('reason' in content ? content.reason : undefined);
    },
    finish: () => ({ counts: counters.map((counter) => counter.finish()), reasons, layouts }),
  };
}

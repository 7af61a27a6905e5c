import { basename } from 'node:path';
import type { UnreadableReason } from '../../../shared/documents';
import type { ClassRule } from '../../../shared/rules/rules';
import type { Layout } from '../../learn/explain/explanation';
import type { TermCounts } from '../../learn/features/terms';
import type { TermRule } from '../../learn/recipe';
import type { Content } from '../../readers/content';
import type { Entry } from '../../readers/entry';
import { readable } from '../../readers/names';
import { createCounter } from '../../text/count';
import { layOut } from '../../text/layout';
import { createMatcher } from '../../text/rules';

export interface CountedChunk {
  /** One for each rule. An unreadable document keeps its place, with no terms. */
  counts: TermCounts[];
  /** Empty unless asked for. `text` is the part that was laid out. */
  layouts: (Layout & { text: string })[];
  reasons: (UnreadableReason | undefined)[];
  /** Only if class rules were given: those that each document matches. */
  matches?: ClassRule[][];
  /** Only if asked for: the start of each text. */
  starts?: string[];
}

/** What is wanted of each document beside its counts. */
export interface Extras {
  /** So many characters are laid out as words under the first rule, for explanations. */
  laidOut?: number;
  /** It is matched against these. A library's set leaves that to the library, which keeps its matches. */
  classRules?: ClassRule[];
  /** So many characters are handed back. */
  startLength?: number;
}

/** Counts one content after another under each rule. */
export function startChunk(
  rules: TermRule[],
  { laidOut, classRules, startLength }: Extras,
): { add: (content: Content, entry: Pick<Entry, 'path' | 'row'>) => void; finish: () => CountedChunk } {
  const counters = rules.map(createCounter);
  const layouts: CountedChunk['layouts'] = [];
  const reasons: CountedChunk['reasons'] = [];
  const match = classRules && createMatcher(classRules);
  const matches: ClassRule[][] | undefined = match && [];
  const starts: string[] | undefined = startLength ? [] : undefined;
  return {
    add(content, { path, row }) {
      const text = 'text' in content ? content.text : '';
      for (const counter of counters) counter.add(text);
      const opening = text.slice(0, laidOut);
      if (laidOut) layouts.push({ ...layOut(opening, rules[0]!, counters[0]!.lexicon), text: opening });
      starts?.push(text.slice(0, startLength));
      reasons.push('reason' in content ? content.reason : undefined);
      matches?.push(match!({ name: row ? '' : readable(basename(path)), text, reason: reasons.at(-1) }));
    },
    finish: () => ({
      counts: counters.map((counter) => counter.finish()),
      reasons,
      layouts,
      matches,
      starts,
    }),
  };
}

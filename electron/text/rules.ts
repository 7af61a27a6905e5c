// Which rules a document matches. Words are found as search finds a phrase in quotation marks: anywhere in a file's
// name, and as whole words in its text.
import type { UnreadableReason } from '../../shared/documents';
import { fileKindOf, mayBeScan } from '../../shared/rules/kinds';
import type { Rule } from '../../shared/rules/rules';
import { bareOf, phrase, Searched } from './searching/patterns';
import { foldName } from './searching/tokens';

export interface Candidate {
  /** Without its folder. Empty for a table's row, which has neither name nor kind. */
  name: string;
  text?: string | null;
  /** Why it has no text. */
  reason?: UnreadableReason | null;
}

/** Returns the function from a document to those of the rules that it matches. */
export function createMatcher<R extends Rule>(rules: R[]): (document: Candidate) => R[] {
  // Punctuation alone is never found.
  const sought = rules
    .filter(({ value }) => bareOf(value))
    .map((rule) => ({ rule, inName: bareOf(rule.value), inText: phrase(rule.value) }));
  return ({ name, text, reason }) => {
    const [folded, searched] = [foldName(name), new Searched(text ?? '')];
    const kind = mayBeScan(name, reason) ? undefined : fileKindOf(name, reason);
    const found = sought.filter(({ rule: { field, value }, inName, inText }) => {
      if (field === 'name') return folded.includes(inName);
      if (field === 'text') return inText.find(searched).length > 0;
      return value.startsWith('.') ? name.toLowerCase().endsWith(value) : value === kind;
    });
    return found.map(({ rule }) => rule);
  };
}

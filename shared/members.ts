// A mail's attachments and an archive's files are part of that one document's text. Each stands under a heading line
// that the readers write and the window recognises. Its marks are symbols, so only the name yields terms.
import type { UnreadableReason } from './documents';

const START = '📎 ';
const SIGNS: Record<UnreadableReason, string> = {
  empty: '∅',
  encrypted: '🔒',
  damaged: '💥',
  'needs-ocr': '📷',
  illegible: '❓',
  picture: '🖼',
  unsupported: '🚫',
  'too-large': '🐘',
  'no-access': '⛔',
};

/** With a reason, the heading of a member that could not be read. */
export function memberHeading(name: string, reason?: UnreadableReason): string {
  return `${START}${name.replace(/[\s\p{Cc}]+/gu, ' ').trim()}${reason ? `\t${SIGNS[reason]}` : ''}`;
}

export interface MemberHeading {
  /** Where the heading's line starts and ends in the text. */
  start: number;
  end: number;
  nameStart: number;
  name: string;
  reason?: UnreadableReason;
}

export function findMembers(text: string): MemberHeading[] {
  const reasons = Object.keys(SIGNS) as UnreadableReason[];
  return Array.from(text.matchAll(new RegExp(`^${START}([^\\t\\n]+)(?:\\t(.+))?$`, 'gm')), (line) => ({
    start: line.index,
    end: line.index + line[0].length,
    nameStart: line.index + START.length,
    name: line[1]!,
    reason: reasons.find((reason) => SIGNS[reason] === line[2]),
  }));
}

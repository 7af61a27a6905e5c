// The files inside a container (a mail or a ZIP), read as part of that one document.
import type { UnreadableReason } from '../../shared/documents';
import { memberHeading } from '../../shared/members';
import { reasonFor, Refusal } from './content';
import { MAX_DEPTH, MAX_TEXT_BYTES } from './limits';
import type { Reader, Source } from './source';

export interface Member {
  name: string;
  /** Its source has the member's name and trail, but still the container's bytes. */
  read: Reader;
}

/** A member that is a file, whose bytes are fetched only when its turn comes. */
export function fileMember(name: string, fetch: () => Buffer | Promise<Buffer>): Member {
  return { name, read: async (source) => source.textOf({ ...source, bytes: await fetch() }) };
}

/** When nothing in a container can be read, it takes the reason that a person can best act on. */
const BY_USEFULNESS: UnreadableReason[] = [
  'needs-ocr',
  'encrypted',
  'too-large',
  'illegible',
  'damaged',
  'unsupported',
];

/** A container's own text, and then each member under its name. A member that cannot be read is named all the same. */
export async function withMembers(source: Source, own: string, members: Member[]): Promise<string> {
  const { budget } = source;
  if (members.length && source.trail.length >= MAX_DEPTH && !own.trim()) throw new Refusal('too-large');
  if (members.length > budget.members) throw new Refusal('too-large');
  budget.members -= members.length;

  const pieces = [own];
  const reasons: UnreadableReason[] = [];
  let characters = own.length;
  for (const { name, read } of members) {
    const trail = [...source.trail, name];
    try {
      if (trail.length > MAX_DEPTH) throw new Refusal('too-large');
      const text = (await read({ ...source, name, trail })).trim();
      if (!text) throw new Refusal('empty');
      if (characters + text.length > MAX_TEXT_BYTES) throw new Refusal('too-large');
      characters += text.length;
      pieces.push(`${memberHeading(trail.join('/'))}\n${text}`);
    } catch (error) {
      reasons.push(reasonFor(error));
      pieces.push(memberHeading(trail.join('/'), reasonFor(error)));
    }
  }
  if (!own.trim() && reasons.length === members.length)
    throw new Refusal(BY_USEFULNESS.find((reason) => reasons.includes(reason)) ?? 'empty');
  return pieces.join('\n\n');
}

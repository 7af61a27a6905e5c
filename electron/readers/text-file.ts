import { closeSync, constants, fstatSync, openSync, readFileSync } from 'node:fs';
import type { UnreadableReason } from '../../shared/documents';
import { decode } from './decode';

export type Content = { text: string } | { reason: UnreadableReason };

/** How files start that are not plain text, though some would decode as if they were (in Latin-1). */
const SIGNATURES: [start: string, reason: UnreadableReason][] = [
  ['%PDF-', 'unsupported'],
  ['{\\rtf', 'unsupported'],
  ['PK\x03\x04', 'unsupported'],
  ['\xd0\xcf\x11\xe0', 'unsupported'],
  ['\x89PNG', 'needs-ocr'],
  ['\xff\xd8\xff', 'needs-ocr'],
  ['GIF8', 'needs-ocr'],
  ['II*\0', 'needs-ocr'],
  ['MM\0*', 'needs-ocr'],
];

/** The text of a file that holds text, or why there is none. Never throws. */
export function readTextFile(path: string, maxBytes: number): Content {
  const bytes = readBytes(path, maxBytes);
  if (typeof bytes === 'string') return { reason: bytes };
  const start = bytes.toString('latin1', 0, 8);
  const known = SIGNATURES.find(([signature]) => start.startsWith(signature));
  if (known) return { reason: known[1] };
  try {
    // Stray NULs are padding, left by the programs that saved the text.
    const text = decode(bytes).replaceAll('\0', '');
    return isBinary(text) ? { reason: 'unsupported' } : { text };
  } catch {
    return { reason: 'unsupported' };
  }
}

function readBytes(path: string, maxBytes: number): Buffer | UnreadableReason {
  let file: number | undefined;
  try {
    // Without O_NONBLOCK, opening a named pipe waits for ever.
    file = openSync(path, constants.O_RDONLY | constants.O_NONBLOCK);
    const stats = fstatSync(file);
    if (!stats.isFile()) return 'unsupported';
    return stats.size > maxBytes ? 'too-large' : readFileSync(file);
  } catch {
    return 'no-access';
  } finally {
    if (file !== undefined) closeSync(file);
  }
}

/**
 * Random bytes decode to one control or private-use character in ten, whatever the encoding; real text with stray
 * ones stays far below.
 */
function isBinary(text: string): boolean {
  const sample = text.slice(0, 4096);
  // eslint-disable-next-line no-control-regex
  const odd = sample.match(/[\x01-\x08\x0e-\x19\x1c-\x1f\ue000-\uf8ff]/g)?.length ?? 0;
  return odd > 4 && odd > 0.05 * sample.length;
}

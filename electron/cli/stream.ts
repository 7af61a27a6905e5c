// `classify MODEL -`: each line of standard input is a document, and is answered before the next is read.
import { once } from 'node:events';
import { withShownClasses } from '../../shared/classes/class-paths';
import type { UnreadableReason } from '../../shared/documents';
import type { Classifier } from '../learn/classifier';
import { MAX_TEXT_BYTES } from '../readers/limits';
import type { Outcome, Wanted } from '../service/classifying/classifying';
import { classifyText } from '../service/classifying/single-text';
import type { EncoderPool } from '../service/pack/encoder-pool';
import { warn } from './print';

const NEWLINE = 0x0a;

/** Undefined stands for a line over the limit, which is not kept in memory. */
async function* linesOf(input: AsyncIterable<Buffer>): AsyncGenerator<Buffer | undefined> {
  let pieces: Buffer[] = [];
  let size = 0;
  const add = (piece: Buffer): void => {
    size += piece.length;
    if (size <= MAX_TEXT_BYTES) pieces.push(piece);
  };
  const take = (): Buffer | undefined => {
    const line = size <= MAX_TEXT_BYTES ? Buffer.concat(pieces) : undefined;
    [pieces, size] = [[], 0];
    return line;
  };
  for await (const data of input) {
    let start = 0;
    for (let end; (end = data.indexOf(NEWLINE, start)) >= 0; start = end + 1) {
      add(data.subarray(start, end));
      yield take();
    }
    add(data.subarray(start));
  }
  if (size) yield take();
}

/** `id` is JSON, to be echoed as it is. */
type Request = { id?: string } & ({ text: string } | { reason: UnreadableReason; cause: string });

/** Parsing rounds a number of more than 15 digits, so such an id is copied from the line. */
function idOf(line: string, id: unknown): string | undefined {
  const numbers = typeof id === 'number' ? [...line.matchAll(/"id"\s*:\s*(-?\d[\d.e+-]*)/gi)] : [];
  return numbers.find(([, digits]) => Number(digits) === id)?.[1] ?? JSON.stringify(id);
}

const utf8 = new TextDecoder('utf-8', { fatal: true });

function parseLine(bytes: Buffer | undefined): Request {
  if (!bytes) return { reason: 'too-large', cause: 'is over the limit on size' };
  let line: string;
  try {
    // A single line is too short to tell its encoding from.
    line = utf8.decode(bytes);
    if (line.includes('\0')) throw new TypeError();
  } catch {
    return { reason: 'damaged', cause: 'is not UTF-8; convert the input, or classify it as a file' };
  }
  if (!/^\s*\{\s*["'}]/.test(line)) return { text: line };
  try {
    const { id, text } = JSON.parse(line) as Record<string, unknown>;
    return {
      id: idOf(line, id),
      ...(typeof text === 'string' ? { text } : { reason: 'empty', cause: 'has no string named “text”' }),
    };
  } catch {
    return { reason: 'damaged', cause: 'is not a whole JSON object' };
  }
}

/** Every line gets one answer, even an empty or a bad one, so a program that waits for each never hangs. */
export async function classifyStream(
  classifier: Classifier,
  wanted: Wanted,
  encoder: EncoderPool | undefined,
  answer: (row: number, id: string | undefined, outcome: Outcome) => void,
): Promise<void> {
  const warned = new Set<string>();
  let row = 0;
  for await (const line of linesOf(process.stdin)) {
    const request = parseLine(line);
    row++;
    if ('text' in request)
      answer(
        row,
        request.id,
        withShownClasses(await classifyText(classifier, request.text, wanted, encoder)),
      );
    else {
      if (!warned.has(request.cause)) warn(`Line ${row} ${request.cause}.`);
      warned.add(request.cause);
      answer(row, request.id, {
        status: 'unreadable',
        label: null,
        confidence: null,
        reason: request.reason,
      });
    }
    // Waiting for a slow reader keeps memory flat. If the reader has gone, so has the reason to go on.
    if (process.stdout.writableNeedDrain) await once(process.stdout, 'drain').catch(() => {});
    if (!process.stdout.writable) return;
  }
}

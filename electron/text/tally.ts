import base64 from '../learn/assembly/ngrams.ts?wasm';
import type { TermFinder } from '../learn/features/blocks';
import { compile } from '../learn/math/kernels';
import type { TermCounts } from '../learn/features/terms';
import { kindOf } from './normalise';

interface Kernels {
  roomForText(length: number): number;
  addWord(start: number, end: number, block: number, times: number, isTraced: boolean): void;
  addNgrams(length: number, singles: number, pairs: number, mostPairs: number, isTraced: boolean): number;
  addEdge(
    from: number,
    width: number,
    length: number,
    block: number,
    emphasis: number,
    isTraced: boolean,
  ): void;
  startOfLast(characters: number, length: number): number;
  addNumber(value: number, block: number, times: number, isTraced: boolean): void;
  startTally(length: number): void;
  tallySize(): number;
  keys: { value: number };
  counts: { value: number };
}

/** Takes each occurrence of a term, with its place in the text. */
export type Tracer = (key: number, start: number, end: number) => void;

// The kernels are scratch state of the thread: they hold one text, and the tally of one document.
let tracer: Tracer | undefined;
const memory = new WebAssembly.Memory({ initial: 1 });
const kernels = new WebAssembly.Instance(compile(base64), {
  env: { memory },
  input: {
    findKind: kindOf,
    trace: (key: number, start: number, end: number) => tracer!(key >>> 0, start, end),
  },
}).exports as unknown as Kernels;

let view = Buffer.from(memory.buffer);
/** Growing the memory empties the old view. */
const bytes = (): Buffer => (view.length ? view : (view = Buffer.from(memory.buffer)));

const ALL = 2 ** 31 - 1;

/** Without a tracer, the terms are tallied. Places are positions in the text that was last read. */
export function createTermFinder(trace?: Tracer): TermFinder {
  const isTraced = Boolean(trace);
  let size = 0;
  return {
    read(text) {
      const at = kernels.roomForText((size = text.length)) >>> 0;
      bytes().write(text, at, 'utf16le');
      tracer = trace;
    },
    addNgrams: (singles, pairs, mostPairs = ALL) =>
      kernels.addNgrams(size, singles, pairs, mostPairs, isTraced),
    addOpening: (width, block, emphasis) => kernels.addEdge(0, width, size, block, emphasis, isTraced),
    addEnding: (length, block) =>
      kernels.addEdge(kernels.startOfLast(length, size), ALL, size, block, 1, isTraced),
    addNumber: (value, block, times) => kernels.addNumber(value, block, times, isTraced),
    addWord: (start, end, block, times = 1) => kernels.addWord(start, end, block, times, isTraced),
  };
}

/** Collects the term counts of documents, one after another. */
export class Tally {
  private readonly finder = createTermFinder();
  private keys = Buffer.allocUnsafeSlow(4 << 17);
  private counts = Buffer.allocUnsafeSlow(2 << 17);
  private readonly offsets = [0];
  private readonly lengths: number[] = [];

  addDocument(length: number, findTerms: (finder: TermFinder) => void): void {
    kernels.startTally(length);
    findTerms(this.finder);
    const [start, size] = [this.offsets.at(-1)!, kernels.tallySize()];
    this.keys = append(this.keys, 4 * start, kernels.keys.value + 4, 4 * size);
    this.counts = append(this.counts, 2 * start, kernels.counts.value + 2, 2 * size);
    this.offsets.push(start + size);
    this.lengths.push(length);
  }

  finish(): TermCounts {
    const size = this.offsets.at(-1)!;
    return {
      offsets: Uint32Array.from(this.offsets),
      keys: new Uint32Array(this.keys.buffer.slice(0, 4 * size)),
      counts: new Uint16Array(this.counts.buffer.slice(0, 2 * size)),
      lengths: Uint32Array.from(this.lengths),
    };
  }
}

/** Copies from the kernels' memory to the list, or to a larger one, which it returns. */
function append(list: Buffer<ArrayBuffer>, at: number, from: number, length: number): Buffer<ArrayBuffer> {
  const roomy = at + length > list.length ? Buffer.allocUnsafeSlow(4 * (at + length)) : list;
  if (roomy !== list) list.copy(roomy, 0, 0, at);
  bytes().copy(roomy, at, from >>> 0, (from >>> 0) + length);
  return roomy;
}

import { DIMENSIONS, ENCODER_NAME, MAX_CHARACTERS } from '../../pack/manifest';
import type { Library } from '../../store/database/library';
import {
  findVector,
  putVector,
  storedOpening,
  textIdsAfter,
  textsVersion,
} from '../../store/documents/vectors';
import { createPacer } from '../jobs/pacing';
import type { EncoderPool } from '../pack/encoder-pool';
import { openingOf } from '../pack/meanings';
import { VectorTable } from './vector-table';

/** Few, so that on a machine with one encoder process a query soon has its turn. */
const ENCODED_AT_ONCE = 4;
const LISTED_AT_ONCE = 5000;
/** Learning from the person follows a job, and makes the vectors that it needs first. Nobody who searches waits for that. */
const QUIET_MILLISECONDS = 30_000;
const SHOW_MILLISECONDS = 20_000;

/** Keeps a vector of every text at hand for search. Those that are lacking are made in the background, between jobs. */
export class TextVectors {
  readonly table = new VectorTable();
  /** Goes up when searches should be ranked again. */
  version = 0;
  /** The newest last, which is encoded first. */
  private lacking: number[] = [];
  private listed?: string;
  private loading = Promise.resolve();
  private isEncoding = false;
  private timer?: NodeJS.Timeout;

  constructor(
    private readonly library: Library,
    private readonly encoder: EncoderPool,
    private readonly signal: AbortSignal,
    private readonly isBusy: () => boolean,
    private readonly onChange: () => void,
  ) {}

  get waiting(): number {
    return this.lacking.length;
  }

  /** Resolves when the vectors that are stored have been loaded. A failure leaves the work for the next waking. */
  wake(isUrgent = false): Promise<void> {
    if (!this.encoder.isInstalled) return this.loading;
    this.loading = this.loading.then(() => this.load()).catch(() => {});
    const encode = (): void => void this.loading.then(() => this.encodeLacking()).catch(() => {});
    clearTimeout(this.timer);
    if (isUrgent) encode();
    else this.timer = setTimeout(encode, QUIET_MILLISECONDS).unref();
    return this.loading;
  }

  /** Made now if need be. Undefined for a text that has been removed. */
  async vectorOf(contentId: number): Promise<Float32Array | undefined> {
    await this.encode([contentId]);
    return this.stored(contentId);
  }

  private stored(contentId: number): Float32Array | undefined {
    const bytes = findVector(this.library, contentId, ENCODER_NAME);
    return bytes && new Float32Array(bytes.slice().buffer);
  }

  /** Whether the table has its vector now. */
  private take(contentId: number): boolean {
    const vector = !this.table.has(contentId) && this.stored(contentId);
    if (vector) this.table.add(contentId, vector);
    return this.table.has(contentId);
  }

  private async load(): Promise<void> {
    this.signal.throwIfAborted();
    const version = textsVersion(this.library);
    if (version === this.listed) return;
    const [lacking, pace] = [[] as number[], createPacer()];
    for (let ids = [0]; (ids = textIdsAfter(this.library, ids.at(-1)!, LISTED_AT_ONCE)).length;) {
      for (const id of ids) {
        if (!this.take(id)) lacking.push(id);
        const turn = pace();
        if (turn) await turn.then(() => this.signal.throwIfAborted());
      }
    }
    [this.lacking, this.listed] = [lacking, version];
    this.version++;
  }

  private async encode(contentIds: number[]): Promise<void> {
    const { library, signal } = this;
    const texts = contentIds
      .filter((id) => !this.take(id))
      .map((id) => ({ id, text: openingOf(storedOpening(library, id, MAX_CHARACTERS)) }))
      .filter(({ text }) => text);
    if (!texts.length) return;
    const vectors = await this.encoder.encode(
      texts.map(({ text }) => text),
      signal,
    );
    signal.throwIfAborted();
    const bytesOf = (i: number): Uint8Array =>
      new Uint8Array(vectors.slice(i * DIMENSIONS, (i + 1) * DIMENSIONS).buffer);
    // Nothing that is on show changes.
    library.answers.during([], () =>
      library.transaction(() =>
        texts.forEach(({ id }, i) => putVector(library, id, ENCODER_NAME, bytesOf(i))),
      ),
    );
    for (const { id } of texts) this.take(id);
  }

  private async encodeLacking(): Promise<void> {
    if (this.isEncoding) return;
    this.isEncoding = true;
    const pace = createPacer();
    try {
      for (let shownAt = 0; this.lacking.length && !this.isBusy() && !this.signal.aborted; await pace()) {
        const { lacking } = this;
        await this.encode(lacking.slice(-ENCODED_AT_ONCE));
        lacking.splice(-ENCODED_AT_ONCE);
        if (this.lacking.length && shownAt && performance.now() - shownAt < SHOW_MILLISECONDS) continue;
        shownAt = performance.now();
        this.version++;
        this.onChange();
      }
    } finally {
      this.isEncoding = false;
    }
  }
}

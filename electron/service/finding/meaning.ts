// The texts that are close in meaning to a query or a document. The encoder's vectors all share one large direction, and
// those of a language another. Taking from the query the mean of some words that say nothing, in its language, removes
// both: the product with a text's vector is then about 0 if they are unrelated, in a library of any size.
import { columnMeans, normalise } from '../../learn/math/dense';
import { DIMENSIONS, MAX_CHARACTERS } from '../../pack/manifest';
import type { Library } from '../../store/database/library';
import { storedOpening } from '../../store/documents/vectors';
import type { Scored } from '../../store/queries/loose-matches';
import { meaningfulIn } from '../../text/searching/words';
import { inSteps } from '../jobs/pacing';
import { Latest } from '../library/latest';
import type { EncoderPool } from '../pack/encoder-pool';
import { isChinese, openingOf } from '../pack/meanings';
import type { TextVectors } from './text-vectors';

const EMPTY_WORDS = {
  zh: ['的', '这个', '什么', '一些东西', '文件', '内容', '你好', '其他', '呃嗯哦噢', '丌彳亍芈匚'],
  en: ['the', 'this', 'what', 'something', 'file', 'text', 'hello', 'other', 'xkqvz', 'mmnbv ghjk'],
};
/** Nearly all unrelated texts are below these. A document says more than a query, so less of it is shared with another. */
const LEAST_SIMILARITY = { query: 0.11, text: 0.07 };
/** The encoder's vocabulary has real words whole or in long pieces, and spells out random letters by twos. */
const LETTERS_A_TOKEN = 4;

export class Meaning {
  private readonly centres = { zh: new Latest<Float64Array>(), en: new Latest<Float64Array>() };
  private readonly query = new Latest<Float32Array | undefined>();

  constructor(
    private readonly library: Library,
    private readonly encoder: EncoderPool,
    readonly vectors: TextVectors,
    private readonly signal: AbortSignal,
  ) {}

  /** None for nonsense, to which some text would always be the nearest. */
  async nearQuery(typed: string): Promise<Scored[]> {
    const vector = this.query.get(typed, async () =>
      (await this.makesSense(typed)) ? this.encoder.encode([openingOf(typed)], this.signal) : undefined,
    );
    return this.near(await vector, typed, LEAST_SIMILARITY.query);
  }

  async nearText(contentId: number): Promise<Scored[]> {
    const text = storedOpening(this.library, contentId, MAX_CHARACTERS);
    return this.near(await this.vectors.vectorOf(contentId), text, LEAST_SIMILARITY.text);
  }

  private async makesSense(typed: string): Promise<boolean> {
    const { isChinese, lettered } = meaningfulIn(typed);
    if (isChinese || !lettered.length) return isChinese;
    const tokens = await this.encoder.run('countTokens', [this.encoder.folder!, lettered], this.signal);
    const known = lettered.filter((word, i) => tokens[i]! <= Math.max(1, word.length / LETTERS_A_TOKEN));
    return 2 * known.length >= lettered.length;
  }

  private async near(vector: Float32Array | undefined, text: string, least: number): Promise<Scored[]> {
    if (!vector) return [];
    const language = isChinese(text) ? 'zh' : 'en';
    const centre = await this.centres[language].get('', async () => {
      const values = await this.encoder.encode(EMPTY_WORDS[language], this.signal);
      return columnMeans({ rows: values.length / DIMENSIONS, columns: DIMENSIONS, values });
    });
    const query = vector.map((value, i) => value - centre[i]!);
    normalise(query);
    return inSteps(this.vectors.table.above(query, least), this.signal);
  }
}

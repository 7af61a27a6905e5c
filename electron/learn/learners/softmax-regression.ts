// Multinomial logistic regression with balanced classes: the usual way to classify an encoder's vectors, and so the
// baseline in comparisons. It minimises what scikit-learn's LogisticRegression(class_weight='balanced') does.
import { columnMeans, denseRow, multiply, transpose, zeros, type Dense } from '../math/dense';
import { minimise } from '../math/lbfgs';

/** So much of a bias in each row. Centred vectors are short, and a feature of their size converges along with them. */
const BIAS_FEATURE = 0.1;

/**
 * `labels` has a class for each row, and `cost` is C. Returns the function from vectors to their log-odds, a column for each
 * class. A class with no rows gets −∞.
 */
export function fitSoftmaxRegression(
  vectors: Dense,
  labels: number[],
  classCount: number,
  cost: number,
): (vectors: Dense) => Dense {
  const sizes = new Array<number>(classCount).fill(0);
  for (const k of labels) sizes[k]!++;
  const seenCount = sizes.filter(Boolean).length;
  // The biases are not penalised, so centring changes no answer. It saves most of the steps.
  const means = columnMeans(vectors);
  function withBias(some: Dense): Dense {
    const out = zeros(some.rows, some.columns + 1);
    for (let row = 0; row < some.rows; row++)
      denseRow(out, row).set([...denseRow(some, row).map((value, i) => value - means[i]!), BIAS_FEATURE]);
    return out;
  }
  function scoresOf(inputs: Dense, weights: Float64Array): Dense {
    const planes = { rows: inputs.columns, columns: classCount, values: Float32Array.from(weights) };
    const scores = multiply(inputs, planes);
    return {
      ...scores,
      values: scores.values.map((score, at) => (sizes[at % classCount] ? score : -Infinity)),
    };
  }

  const inputs = withBias(vectors);
  const [columns, penalty] = [transpose(inputs), 1 / (cost * labels.length)];
  const fitted = minimise(new Float64Array(inputs.columns * classCount), (weights) => {
    // Each row's scores are replaced by the loss's slopes in them.
    const slopes = scoresOf(inputs, weights);
    let value = 0;
    labels.forEach((label, row) => {
      const [own, weight] = [denseRow(slopes, row), 1 / (seenCount * sizes[label]!)];
      const most = Math.max(...own);
      const logTotal = most + Math.log(own.reduce((sum, score) => sum + Math.exp(score - most), 0));
      value += weight * (logTotal - own[label]!);
      own.forEach((score, k) => (own[k] = weight * (Math.exp(score - logTotal) - Number(k === label))));
    });
    const gradient = Float64Array.from(multiply(columns, slopes).values);
    for (let at = 0; at < vectors.columns * classCount; at++) {
      value += (penalty * weights[at]! ** 2) / 2;
      gradient[at]! += penalty * weights[at]!;
    }
    return { value, gradient };
  });
  return (some) => scoresOf(withBias(some), fitted);
}

// A pile may hold topics that are none of the classes. Left alone, the teacher would give each such topic to some class,
// and the student would grow sure of it, because its documents agree with one another.
//
// They are told by their reach: how strongly the examples of any one class pull on them. If the pile has more documents
// of low reach than the held-out examples have, the excess belongs to no class. A logistic regression of "is an example"
// on the reach measures that, and its odds, relative to those of an ordinary example, are the chance of belonging.
import { fitLogistic } from '../math/logistic';

/** The odds are taken as level down to this many standard deviations below the examples' mean reach. */
const KNEE = 0.5;
/** However far out a document lies, its guess keeps this weight, so that it still has a best class. */
const MIN_CHANCE = 0.02;

/** Returns the function from an unsorted document's reach to the chance that it belongs to one of the classes. */
export function fitBelonging(examples: number[], unsorted: number[]): (reach: number) => number {
  const mean = examples.reduce((sum, reach) => sum + reach, 0) / examples.length;
  const deviation = Math.sqrt(
    examples.reduce((sum, reach) => sum + (reach - mean) ** 2, 0) / examples.length,
  );
  if (!deviation) return () => 1;
  const shortfall = (reach: number): number => Math.min(0, (reach - mean) / deviation + KNEE);
  const [slope] = fitLogistic(
    [
      ...examples.map((reach) => ({ inputs: [shortfall(reach), 1], target: 1 })),
      ...unsorted.map((reach) => ({ inputs: [shortfall(reach), 1], target: 0 })),
    ],
    [0, Math.log(examples.length / unsorted.length)],
  );
  return (reach) => Math.max(MIN_CHANCE, Math.exp(Math.max(0, slope!) * shortfall(reach)));
}

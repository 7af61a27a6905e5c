// A pile may hold topics that are none of the classes. Left alone, the teacher would give each such topic to some class,
// and the student would grow sure of it, because its documents agree with one another.
//
// They are told by their reach: how strongly the examples of any one class pull on them. If the pile has more documents
// of low reach than the held-out examples have, the excess belongs to no class. A logistic regression of "is an example"
// on the reach measures that, and its odds, relative to those of an ordinary example, are the chance of belonging.
import { fitLogistic } from '../math/logistic';
import { TEACHER } from '../tuning';
import { mean, varianceOf } from '../math/statistics';

/** Returns the function from an unsorted document's reach to the chance that it belongs to one of the classes. */
export function fitBelonging(examples: number[], unsorted: number[]): (reach: number) => number {
  const [centre, deviation] = [mean(examples), Math.sqrt(varianceOf(examples))];
  if (!deviation) return () => 1;
  const shortfall = (reach: number): number =>
    Math.min(0, (reach - centre) / deviation + TEACHER.belongingKnee);
  const [slope] = fitLogistic(
    [
      ...examples.map((reach) => ({ inputs: [shortfall(reach), 1], target: 1 })),
      ...unsorted.map((reach) => ({ inputs: [shortfall(reach), 1], target: 0 })),
    ],
    [0, Math.log(examples.length / unsorted.length)],
  );
  return (reach) => Math.max(TEACHER.minBelonging, Math.exp(Math.max(0, slope!) * shortfall(reach)));
}

// A few documents that stand for many, by greedy facility location (Nemhauser, Wolsey and Fisher, 1978). A document is
// covered as far as it resembles the nearest one chosen, and each choice is the one that adds most to the total. So the
// first is the most typical, and a near copy of it, which would add next to nothing, comes late.
import { denseRow, type Dense } from '../math/dense';

/** `similarities` has a row for each candidate, and a column for each document to be covered. Returns the rows chosen. */
export function chooseCover(similarities: Dense, count: number, weights?: ArrayLike<number>): number[] {
  const { rows, columns, values } = similarities;
  const covered = new Float32Array(columns);
  const gainOf = (row: number): number => {
    let gain = 0;
    for (let i = 0; i < columns; i++)
      gain += (weights?.[i] ?? 1) * Math.max(0, values[row * columns + i]! - covered[i]!);
    return gain;
  };
  // A gain can only fall, so a candidate is measured again only when its old gain is the largest.
  const waiting = Array.from({ length: rows }, (_, row) => ({ row, gain: gainOf(row), round: 0 }));
  const chosen: number[] = [];
  while (waiting.length && chosen.length < count) {
    const best = waiting.reduce((most, next) => (next.gain > most.gain ? next : most));
    if (best.round < chosen.length) {
      [best.gain, best.round] = [gainOf(best.row), chosen.length];
      continue;
    }
    chosen.push(best.row);
    waiting.splice(waiting.indexOf(best), 1);
    denseRow(similarities, best.row).forEach((value, i) => (covered[i] = Math.max(covered[i]!, value)));
  }
  return chosen;
}

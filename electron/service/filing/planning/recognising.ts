// The command line keeps no library, so it learns from a target's journals that a file without a sure class is filed there.
import { readingJournals } from '../../../store/files/journal';
import { stampOf } from '../../../readers/stamp';
import { createPacer, inSteps } from '../../jobs/pacing';
import { hashOf } from '../disk';
import { Whereabouts } from '../whereabouts';
import type { Candidate } from './candidate';

/** Those of the files whose bytes lie filed in the target, each in the class that it has there. */
export async function recogniseFiled(root: string, into: string, paths: string[]): Promise<Candidate[]> {
  const whereabouts = new Whereabouts(into, await inSteps(readingJournals(into)), {
    inboxes: [root, ...paths],
  });
  const sizes = new Set([...whereabouts.ledger.latest].map(({ size }) => size));
  const [known, pace] = [[] as Candidate[], createPacer()];
  for (const from of sizes.size ? paths : []) {
    await pace();
    const stamp = stampOf(from);
    const size = parseInt(stamp ?? '');
    const hash = size && sizes.has(size) ? await hashOf(from).catch(() => '') : '';
    for (const step of whereabouts.byHash.get(hash) ?? []) {
      if (!(await whereabouts.pathOf(step))) continue;
      const { label, confidence, particulars: fields = {}, sketch } = step;
      // It is nobody's new decision, so it refiles nothing.
      known.push({
        from,
        stamp,
        hash,
        label,
        confidence,
        decidedBy: 'model',
        facts: () => ({ fields, sketch }),
        text: () => '',
      });
      break;
    }
  }
  return known;
}

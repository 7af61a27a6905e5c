import { basename } from 'node:path';
import type { ListedClass } from '../../../shared/classes/class-list';
import { labelsOf } from '../../../shared/classes/label-sets';
import { whyPileCannotHelp, type WhyUnused } from '../../learn/pile/choice';
import { mix } from '../../learn/math/random';
import { unknownAmong } from '../documents/class-names';
import type { DocumentSet, Member } from '../documents/document-set';
import { PILE } from '../../learn/tuning';

/** Each unsorted document gets a pseudo-label of one class, which will do only while this share of examples or less have several. */
const MAX_SEVERAL = 0.05;

/** The unlabelled documents of a set that are worth reading for this training, or why none are. */
export function pileIn<D extends Member>(
  set: DocumentSet<D>,
  listed: ListedClass[],
): { pile?: DocumentSet<D>; unused?: WhyUnused } {
  const unsorted = set.documents.filter(({ label }) => label === undefined);
  const classes = new Set(set.documents.flatMap(labelsOf));
  const unseen = unknownAmong(
    listed.map(({ name }) => name),
    [...classes],
  );
  const examples = set.documents.length - unsorted.length;
  const several = set.documents.filter((document) => labelsOf(document).length > 1).length;
  const unused =
    several > MAX_SEVERAL * examples
      ? 'method'
      : whyPileCannotHelp(examples, classes.size + unseen.length, unsorted.length, unseen.length > 0);
  return unused ? { unused } : { pile: set.subset(sample(unsorted)) };
}

/** Chosen by name and row, so that the rest need not be read, and the sample stays the same as documents get sorted. */
function sample<D extends Member>(documents: D[]): D[] {
  if (documents.length <= PILE.maxSize) return documents;
  const hashes = Uint32Array.from(documents, ({ path, row = 0 }) => {
    let hash = mix(row);
    for (const character of basename(path)) hash = mix(hash ^ character.codePointAt(0)!);
    return hash;
  });
  const cut = hashes.toSorted()[PILE.maxSize - 1]!;
  return documents.filter((_, i) => hashes[i]! <= cut).slice(0, PILE.maxSize);
}

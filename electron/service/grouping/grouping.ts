// From unsorted documents to groups with their telling words, for the window and the command line alike.
import { parse } from 'node:path';
import { READY_LIST_NAMES, readyList } from '../../../shared/classes/ready-lists';
import type { WordLists } from '../../../shared/train/word-lists';
import { NO_LABEL } from '../../learn/features/corpus';
import type { Bounds } from '../../learn/grouping/clusters';
import { createGroupFinder, type Grouping } from '../../learn/grouping/groups';
import { tellingWords, type Opening } from '../../learn/grouping/words';
import { range } from '../../learn/math/matrix';
import { createRandom, shuffle } from '../../learn/math/random';
import { makeRecipe, type TermRule } from '../../learn/recipe';
import { commonNouns } from '../../text/parts-of-speech';
import { GROUPS } from '../../learn/tuning';
import { CountBuffer } from '../documents/count-buffer';
import { fileNameOf, type DocumentSet, type Member, type Unreadable } from '../documents/document-set';
import type { Progress } from '../jobs/progress';
import { startLearners, withLearning } from '../workers/learning-pool';
import { buffersIn } from '../workers/tasks';

/** Telling words come from the openings of each group's first documents: about so many in all, within these bounds. */
const WORDS_FROM = { documents: 400, least: 5, most: 20, characters: 500 };

export interface Group<D> {
  /** The best name for it first, then its most telling words. */
  words: string[];
  /** The most typical first. */
  documents: D[];
}

export interface Grouped<D> {
  /** The largest first. */
  groups: Group<D>[];
  unreadable: Unreadable[];
}

interface GroupingOptions<D> {
  /** Without them, the number of groups suits the documents. */
  bounds?: Bounds;
  wordLists?: WordLists;
  sampleSize?: number;
  /** Asked if the language pack is installed: whether there is time to get these documents' vectors. */
  mayEncode?: (sample: D[]) => boolean;
}

export async function groupDocuments<D extends Member>(
  set: DocumentSet<D>,
  { bounds, wordLists, sampleSize = GROUPS.maxSample, mayEncode = () => true }: GroupingOptions<D>,
  progress: Progress,
): Promise<Grouped<D>> {
  const rules = [makeRecipe('auto', {}, wordLists).terms];
  const order = range(set.documents.length);
  if (order.length > sampleSize) shuffle(order, createRandom(1));
  const waiting = set.subset(Array.from(order, (i) => set.documents[i]!)).count({ rules }, progress);
  const unreadable: Unreadable[] = [];

  // Unreadable files do not count towards the sample, so reading goes on until it is full.
  const [sample, labels, buffer] = [[] as D[], [] as number[], new CountBuffer()];
  while (sample.length - unreadable.length < sampleSize) {
    const next = await waiting.next();
    if (next.done) break;
    const [documents, { counts, reasons }] = next.value;
    buffer.add(counts[0]!);
    documents.forEach((document, d) => {
      sample.push(document);
      labels.push(reasons[d] ? NO_LABEL : 0);
      if (reasons[d])
        unreadable.push({
          path: document.path,
          sheet: document.sheet,
          row: document.row,
          reason: reasons[d],
        });
    });
  }
  if (sample.length === unreadable.length) return { groups: [], unreadable };

  const meanings =
    set.encoder?.isInstalled && mayEncode(sample) ? await set.subset(sample).meanings(progress) : undefined;
  const chunks = buffer.finish();
  const grouping = await withLearning(startLearners(1), progress, ({ pool }) =>
    pool.run('findGroups', [chunks, Uint16Array.from(labels), bounds, meanings], buffersIn(chunks)),
  );
  const joined = await joinNearest(waiting, grouping, unreadable);
  const groups = grouping.groups
    .map((positions, k) => positions.map((position) => sample[position]!).concat(joined[k]!))
    .sort((a, b) => b.length - a.length);
  const known = READY_LIST_NAMES.flatMap((name) => [...readyList(name, 'zh'), ...readyList(name, 'en')]);
  const words = tellingWords(await openingWords(set, groups, rules, progress), commonNouns(), known);
  return { groups: groups.map((documents, k) => ({ words: words[k]!, documents })), unreadable };
}

/** For each group, the documents that lie nearest to it, the closest first. Adds those with no text to `unreadable`. */
async function joinNearest<D extends Member>(
  waiting: ReturnType<DocumentSet<D>['count']>,
  grouping: Grouping,
  unreadable: Unreadable[],
): Promise<D[][]> {
  const joined = grouping.groups.map((): { document: D; similarity: number }[] => []);
  let findGroup: ReturnType<typeof createGroupFinder> | undefined;
  for await (const [documents, { counts, reasons }] of waiting) {
    documents.forEach((document, d) => {
      if (reasons[d])
        return void unreadable.push({
          path: document.path,
          sheet: document.sheet,
          row: document.row,
          reason: reasons[d],
        });
      const { group, similarity } = (findGroup ??= createGroupFinder(grouping))(counts[0]!, d);
      joined[group]!.push({ document, similarity });
    });
  }
  return joined.map((found) =>
    found.sort((a, b) => b.similarity - a.similarity).map(({ document }) => document),
  );
}

/** [group][document] */
async function openingWords<D extends Member>(
  set: DocumentSet<D>,
  groups: D[][],
  rules: TermRule[],
  { signal }: Progress,
): Promise<Opening[][]> {
  const { documents, least, most, characters } = WORDS_FROM;
  const each = Math.max(least, Math.min(most, Math.round(documents / groups.length)));
  const firsts = groups.map((members) => members.slice(0, each));
  const chunks = set.subset(firsts.flat()).count({ rules, laidOut: characters }, { signal, report() {} });
  const found: Opening[] = [];
  for await (const [chunk, { layouts }] of chunks)
    layouts.forEach(({ text, words }, d) =>
      found.push({ fileName: parse(fileNameOf(chunk[d]!)).name, text, words }),
    );
  return firsts.map(({ length }) => found.splice(0, length));
}

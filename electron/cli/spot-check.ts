// The spot check at a terminal. Its answers are kept in a file, so that a dry run and the filing after it ask only once.
import { existsSync, readFileSync } from 'node:fs';
import { createInterface } from 'node:readline';
import * as z from 'zod';
import { GuileiError } from '../../shared/errors';
import { isSure } from '../../shared/threshold';
import { DRAWN } from '../../shared/draws';
import type { Classifier } from '../learn/classifier';
import type { Entry } from '../readers/entry';
import {
  classifyBatch,
  isByModel,
  markSure,
  predictAll,
  type ClassifiedBatch,
  type Prediction,
  type Wanted,
} from '../service/classifying/classifying';
import { classFinder } from '../service/documents/class-names';
import { entrySet } from '../service/documents/document-set';
import { writeWholeSync } from '../store/files/write-file';
import type { Engine } from './engine';
import { describeThreshold, UNLIKE_EXAMPLES } from './explanations';
import { placeOf, prompt, toJson, warn } from './print';

export interface SpotCheckOptions {
  /** The file of answers. */
  spotCheck?: string;
  spotCheckSize?: number;
}

const SHOWN_CHARACTERS = 400;
const NO_CLASS = '-';

/** A line of the file. The fingerprint of the document's terms finds it again after a move, and not after an edit. */
const answerLine = z.object({ fingerprint: z.number(), labels: z.array(z.string()) });

function readAnswers(path: string): Map<number, string[]> {
  try {
    const lines = existsSync(path) ? readFileSync(path, 'utf8').split('\n').filter(Boolean) : [];
    return new Map(
      lines
        .map((line) => answerLine.parse(JSON.parse(line)))
        .map((found) => [found.fingerprint, found.labels]),
    );
  } catch {
    throw new GuileiError('not-a-spot-check', { path });
  }
}

function writeAnswer(file: string, { path, row }: Entry, fingerprint: number, labels: string[]): void {
  // Appending could leave half a line, and with it a file that can no longer be read.
  const earlier = existsSync(file) ? readFileSync(file, 'utf8').replace(/[^\n]$/, '$&\n') : '';
  writeWholeSync(file, `${earlier}${toJson({ path, row, labels, fingerprint })}\n`);
}

/**
 * Fingerprints are hashes, so the lowest are a random sample, and the same one on every run. New documents enter it as
 * often as chance would have them. Those that the model was trained on cannot test it.
 */
function draw(
  predictions: [Entry, Prediction][],

  size: number,
): [Entry, Prediction][] {
  const distinct = new Map(
    predictions.filter(([, { isLearned }]) => !isLearned).map((pair) => [pair[1].fingerprint, pair]),
  );
  return [...distinct.keys()]

    .sort((a, b) => a - b)
    .slice(0, size)
    .map((fingerprint) => distinct.get(fingerprint)!);
}

/** Asks about each document that has no answer yet, until the input ends. */
async function ask(
  engine: Engine,
  sample: [Entry, Prediction][],
  answers: Map<number, string[]>,
  file: string,
): Promise<void> {
  const input = createInterface({ input: process.stdin, terminal: false });
  const lines = input[Symbol.asyncIterator]();
  try {
    for (const [i, [entry, { labels, fingerprint }]] of sample.entries()) {
      if (answers.has(fingerprint)) continue;
      const [content] = await engine.workers.read([entry], engine.progress.signal);
      const text =
        content && 'text' in content ? content.text.replace(/\s+/g, ' ').slice(0, SHOWN_CHARACTERS) : '';
      prompt(
        `\n[${i + 1}/${sample.length}] ${placeOf(entry)}\n${text}\nEnter for “${labels.join('; ')}”, or its class, or ${NO_CLASS} for none: `,
      );
      const line = await lines.next();
      if (line.done) return prompt('\n');
      const typed = line.value.trim();
      const answer = !typed ? labels : typed === NO_CLASS ? [] : typed.split(/\s*[;；]\s*/);
      writeAnswer(file, entry, fingerprint, answer);
      answers.set(fingerprint, answer);
    }
  } finally {
    input.close();
  }
}

async function withSpotCheck(
  engine: Engine,
  classifier: Classifier,
  entries: Entry[],
  options: Wanted & SpotCheckOptions,
  file: string,
): Promise<ClassifiedBatch<Entry>> {
  const answers = readAnswers(file);
  const set = entrySet(engine.workers, entries);
  const predictions = await predictAll(set, classifier, options, engine.progress);
  const read = predictions.filter((pair): pair is [Entry, Prediction] => pair[1].label !== null);
  const sample = draw(read, options.spotCheckSize ?? DRAWN);
  await ask(engine, sample, answers, file);

  const { classes } = classifier.model;
  const findClass = classFinder(classes);
  const actual = new Map<Prediction, string[]>();
  for (const [, found] of read) {
    const typed = answers.get(found.fingerprint);
    if (typed)
      actual.set(
        found,
        typed.map((name) => classes[findClass(name) ?? -1] ?? name),
      );
  }
  const drawn = new Set(sample.flatMap(([, found]) => (actual.has(found) ? found : [])));
  const batch = markSure(predictions, classifier, options, { actual, drawn });

  const score = (some: typeof batch.answers): number => some.filter(({ isRight }) => isRight).length;
  const sure = batch.answers.filter(({ trust }) => isSure(trust, batch.threshold));
  const left = sample.length - drawn.size;
  warn(
    `In the spot check, ${score(batch.answers)} of ${drawn.size} were right, and ${score(sure)} of the ${sure.length} that reach the threshold.` +
      (left ? ` Run it again to answer the other ${left} too.` : ''),
  );
  return batch;
}

/** Classifies the entries as one batch, after a spot check if the options ask for one. */
export async function classifyChecked(
  engine: Engine,
  classifier: Classifier,
  entries: Entry[],
  options: Wanted & SpotCheckOptions,
): Promise<ClassifiedBatch<Entry>> {
  const batch = await (options.spotCheck === undefined
    ? classifyBatch(entrySet(engine.workers, entries), classifier, options, engine.progress)
    : withSpotCheck(engine, classifier, entries, options, options.spotCheck));
  if (
    batch.threshold.obstacle &&
    !batch.results.some(([, outcome]) => isByModel(outcome) && outcome.status === 'sure')
  )
    warn(describeThreshold(batch.threshold));
  else if (batch.needsAnswers) warn(`Fewer are marked sure: ${UNLIKE_EXAMPLES}`);
  return batch;
}

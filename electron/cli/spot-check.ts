// The spot check at a terminal. Its answers are kept in a file, so that a dry run and the filing after it ask only once.
import { existsSync, readFileSync } from 'node:fs';
import { createInterface } from 'node:readline';
import * as z from 'zod';
import { classKey } from '../../shared/classes/class-paths';
import { GuileiError } from '../../shared/errors';
import { SPOT_CHECK_SIZE } from '../../shared/spot-check';
import type { Classifier } from '../learn/classifier';
import type { Entry } from '../readers/entry';
import {
  classifyBatch,
  markSure,
  predictAll,
  type ClassifiedBatch,
  type Prediction,
  type Wanted,
} from '../service/classifying/classifying';
import { entrySet } from '../service/documents/document-set';
import { writeWholeSync } from '../store/files/write-file';
import type { Engine } from './engine';
import { describeThreshold } from './explanations';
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

const setOf = (labels: string[]): string => JSON.stringify(labels.map(classKey).sort());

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
  const sample = draw(read, options.spotCheckSize ?? SPOT_CHECK_SIZE);
  await ask(engine, sample, answers, file);

  const isRight = ({ fingerprint, labels }: Prediction): boolean =>
    setOf(answers.get(fingerprint)!) === setOf(labels);
  const answered = sample.flatMap(([, found]) => (answers.has(found.fingerprint) ? found : []));
  const rights = new Map(answered.map((found) => [found, isRight(found)]));
  const wrong = new Set(
    read.flatMap(([, found]) => (answers.has(found.fingerprint) && !isRight(found) ? found : [])),
  );
  const left = sample.length - answered.length;
  const batch = markSure(predictions, classifier, options, { rights, wrong, isFair: !left });

  const { sureAnswers } = batch;
  warn(
    `In the spot check, ${answered.filter(isRight).length} of ${answered.length} were right, and ` +
      `${sureAnswers.filter((answer) => answer.isRight).length} of the ${sureAnswers.length} that reach the threshold.` +
      (left ? ` Until the other ${left} are answered, it can only raise the threshold.` : ''),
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
  if (batch.threshold.obstacle) warn(describeThreshold(batch.threshold));
  return batch;
}

// Whole corpora: accuracy, what "sure" is worth and the calibration error; for folders of ten classes, also how often
// documents of two unseen classes are unsure.
import { readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import Papa from 'papaparse';
import { guilei, mean, newFolder, points } from './run.js';

const BINS = 10;

const isRight = (row) => row.true === row.predicted;

/** Expected calibration error: the gap between confidence and accuracy, averaged over bins of equal width. */
function calibrationError(rows) {
  const gaps = new Array(BINS).fill(0);
  for (const row of rows)
    gaps[Math.min(BINS - 1, Math.floor(row.confidence * BINS))] += row.confidence - isRight(row);
  return gaps.reduce((sum, gap) => sum + Math.abs(gap), 0) / rows.length;
}

/** Leaves out each pair of neighbouring classes in turn. */
function unseenUnsure({ train, test, isTable }, model) {
  const classes = isTable ? [] : readdirSync(train).sort();
  if (classes.length !== 10) return NaN;
  const pairs = [0, 2, 4, 6, 8].map((first) => classes.slice(first, first + 2));
  return mean(pairs, (unseen) => {
    const source = newFolder();
    for (const name of classes)
      if (!unseen.includes(name)) symlinkSync(join(train, name), join(source, name), 'junction');
    guilei('train', source, '--out', model);
    return mean(
      guilei('classify', model, ...unseen.map((name) => join(test, name))),
      ({ status }) => status === 'unsure',
    );
  });
}

function measure(corpus) {
  const { train, test } = corpus;
  const folder = newFolder();
  const [model, out] = [join(folder, 'model.guilei'), join(folder, 'results.csv')];
  guilei('train', train, '--out', model);
  const [{ macroF1, accuracy }] = guilei('evaluate', model, test, '--out', out);
  const rows = Papa.parse(readFileSync(out, 'utf8'), { header: true, skipEmptyLines: true }).data.filter(
    (row) => row.predicted,
  );
  const sure = rows.filter((row) => row.status === 'sure');
  return {
    'macro-F1': points(macroF1),
    accuracy: points(accuracy),
    sure: sure.length,
    'sure share': points(sure.length / rows.length),
    'sure right': points(mean(sure, isRight)),
    ECE: Number(calibrationError(rows).toFixed(3)),
    'unseen unsure': points(unseenUnsure(corpus, model)),
  };
}

export function measureFull({ corpora }) {
  const rows = Object.fromEntries(corpora.map((corpus) => [corpus.name, measure(corpus)]));
  const meanF1 = mean(Object.values(rows), (row) => row['macro-F1']);
  console.log(`Whole corpora. Mean macro-F1 is ${meanF1.toFixed(2)}.`);
  console.table(rows);
}

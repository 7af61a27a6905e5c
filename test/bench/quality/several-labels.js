// Corpora with several labels a document: F1 over the labels, and what "sure" is worth when it covers the whole set.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import Papa from 'papaparse';
import { guilei, mean, newFolder, points } from './run.js';

const TARGETS = { microF1: 94.5, macroF1: 93.5 };

const rowsOf = (path) => Papa.parse(readFileSync(path, 'utf8'), { header: true, skipEmptyLines: true }).data;

/** Such a corpus is a table whose labels are joined by semicolons. */
export const hasSeveralLabels = ({ isTable, train }) =>
  isTable && rowsOf(train).some(({ label }) => label.includes(';'));

const setOf = (labels) => labels.split('; ').sort().join();

function measure({ train, test }, tune) {
  const folder = newFolder();
  const [model, out] = [join(folder, 'model.guilei'), join(folder, 'results.csv')];
  const [{ heldOut }] = guilei('train', train, '--out', model);
  const onFolds = { 'micro-F1, folds': points(heldOut.microF1), 'macro-F1, folds': points(heldOut.macroF1) };
  if (tune) return onFolds;
  const [{ microF1, macroF1, exactMatch }] = guilei('evaluate', model, test, '--out', out);
  const rows = rowsOf(out);
  const sure = rows.filter(({ status }) => status === 'sure');
  return {
    ...onFolds,
    'micro-F1': points(microF1),
    'macro-F1': points(macroF1),
    'exact match': points(exactMatch),
    'sure share': points(sure.length / rows.length),
    'sure right': points(mean(sure, (row) => setOf(row.true) === setOf(row.predicted))),
  };
}

/** With `tune`, the test part is left alone. */
export function measureSeveralLabels({ corpora, tune }) {
  console.log(
    `Several labels. The targets on events are micro-F1 ${TARGETS.microF1} and macro-F1 ${TARGETS.macroF1}.`,
  );
  console.table(Object.fromEntries(corpora.map((corpus) => [corpus.name, measure(corpus, tune)])));
}

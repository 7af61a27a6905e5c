// The size of model files, with default settings.
import { readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import Papa from 'papaparse';
import { largeAmong } from './corpus.js';

const CLASSES = 500;
const ROWS = 7500;

const megabytes = (runner, source) => statSync(runner.train(source).model).size / 1e6;

/** Some of a table's rows, each class dealt into so many that there are about `CLASSES` in all. */
function dealtTable(source, path) {
  const all = Papa.parse(readFileSync(source, 'utf8'), { header: true, skipEmptyLines: true }).data;
  const rows = all.filter(
    (_, i) => Math.floor(((i + 1) * ROWS) / all.length) > Math.floor((i * ROWS) / all.length),
  );
  const dealt = new Map(rows.map(({ label }) => [label, 0]));
  const parts = Math.ceil(CLASSES / dealt.size);
  const relabel = ({ label, text }) => {
    dealt.set(label, dealt.get(label) + 1);
    return { label: `${label}-${dealt.get(label) % parts}`, text };
  };
  writeFileSync(path, Papa.unparse(rows.map(relabel)));
  return parts * dealt.size;
}

export function* size(corpora, runner) {
  for (const { name, train } of largeAmong(corpora))
    yield {
      what: `model ${name}, MB`,
      ours: megabytes(runner, train),
      against: 'limit',
      theirs: 15,
      target: 1,
    };
  const lines = ({ train }) => readFileSync(train, 'utf8').split('\n').length;
  const [longest] = corpora.filter(({ isTable }) => isTable).sort((a, b) => lines(b) - lines(a));
  if (!longest) return;
  const path = join(runner.scratch, 'many-classes.csv');
  const what = `model of ${dealtTable(longest.train, path)} classes, MB`;
  yield { what, ours: megabytes(runner, path), against: 'limit', theirs: 20, target: 1 };
}

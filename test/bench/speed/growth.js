// Each job is measured against a small one, scaled up by as much as the job grew.
import { mkdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import Papa from 'papaparse';
import { filesIn, largeAmong } from './corpus.js';

const SHARE = 10;
const SUBCLASSES = 15;
const ROWS = 500_000;

function linkFolder(folder, files) {
  files.forEach(({ label, path }, i) => {
    mkdirSync(join(folder, label), { recursive: true });
    symlinkSync(path, join(folder, label, `${i}.txt`));
  });
  return folder;
}

/** Distinct rows, each the first half of one of the table's and the second half of another of its class. */
function splicedTable(path, rows, count) {
  const members = new Map(rows.map(({ label }) => [label, []]));
  for (const { label, text } of rows) members.get(label).push(text);
  const spliced = Array.from({ length: count }, (_, i) => {
    const { label, text } = rows[i % rows.length];
    const others = members.get(label);
    const other = others[(i + 31 * Math.floor(i / rows.length)) % others.length];
    return { label, text: text.slice(0, text.length / 2) + other.slice(other.length / 2) };
  });
  writeFileSync(path, Papa.unparse(spliced));
  return path;
}

function* compare(runner, what, small, large, factor) {
  const [before, after] = [runner.train(small), runner.train(large)];
  for (const [figure, unit] of Object.entries({ seconds: 's', peakMiB: 'MiB' })) {
    const against = `${factor} × ${Number(before[figure].toPrecision(3))}`;
    yield {
      what: `${what}, ${unit}`,
      ours: after[figure],
      against,
      theirs: factor * before[figure],
      target: 1,
    };
  }
}

export function* growth(corpora, runner) {
  const at = (name) => join(runner.scratch, name);
  for (const { train, test } of largeAmong(corpora.filter(({ isTable }) => !isTable)).slice(-1)) {
    const all = [...filesIn(train), ...filesIn(test)];
    const some = all.filter((_, i) => i % SHARE === 0);
    const small = linkFolder(at('some'), some);
    yield* compare(
      runner,
      `${some.length} to ${all.length} documents`,
      small,
      linkFolder(at('all'), all),
      SHARE,
    );

    const split = some.map(({ label, path }, i) => ({ label: `${label}-${i % SUBCLASSES}`, path }));
    const [few, many] = [some, split].map((files) => new Set(files.map(({ label }) => label)).size);
    yield* compare(runner, `${few} to ${many} classes`, small, linkFolder(at('split'), split), SUBCLASSES);
  }
  const tables = corpora
    .filter(({ isTable }) => isTable)
    .map(({ train }) => Papa.parse(readFileSync(train, 'utf8'), { header: true, skipEmptyLines: true }).data);
  for (const rows of tables.sort((a, b) => b.length - a.length).slice(0, 1)) {
    const [small, large] = [ROWS / SHARE, ROWS].map((count) => splicedTable(at(`${count}.csv`), rows, count));
    yield* compare(runner, `${ROWS / SHARE} to ${ROWS} rows`, small, large, SHARE);
  }
}

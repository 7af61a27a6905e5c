// Sure of a branch: how often an unsure document's branch is named, and how often rightly.
import { copyFileSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import Papa from 'papaparse';
import { shuffled, writeLibrary } from './few.js';
import { guilei, mean, newFolder, points } from './run.js';

/** The classes are dealt to so many branches in the order of their names, so siblings need have nothing in common. */
const BRANCHES = 3;
const SIZES = [300, 2000];

/** Writes the examples with their branches, and returns the arguments that train on them. */
function writeTree({ isTable }, examples, branchOf, out) {
  if (isTable) {
    const rows = examples.map(({ label, text }) => ({ branch: branchOf(label), label, text }));
    writeFileSync(join(out, 'train.csv'), Papa.unparse(rows));
    return [join(out, 'train.csv'), '--label-column', 'branch', '--label-column', 'label'];
  }
  examples.forEach(({ label, path }, n) => {
    const folder = join(out, 'train', branchOf(label), label);
    mkdirSync(folder, { recursive: true });
    copyFileSync(path, join(folder, String(n)));
  });
  return [join(out, 'train'), '--class-level', 'all'];
}

export function measureBranches({ corpora }) {
  const table = {};
  for (const corpus of corpora) {
    const [examples, tests] = [corpus.train, corpus.test].map((part) => shuffled(corpus, part, 'branches'));
    const classes = [...new Set(examples.map(({ label }) => label))].sort();
    const branchOf = (label) => `branch ${classes.indexOf(label) % BRANCHES}`;
    for (const size of SIZES) {
      const [out, pileFolder] = [newFolder(), newFolder()];
      const model = join(out, 'model.guilei');
      guilei('train', ...writeTree(corpus, examples.slice(0, size), branchOf, out), '--out', model);
      const { unsorted, truthOf } = writeLibrary(corpus, [], tests, pileFolder);
      const unsure = guilei('classify', model, unsorted).filter(({ status }) => status === 'unsure');
      const named = unsure.filter(({ branch }) => branch);
      for (const folder of [out, pileFolder]) rmSync(folder, { recursive: true });
      table[`${corpus.name}, up to ${size} examples`] = {
        unsure: unsure.length,
        'branch named': named.length,
        rightly: points(mean(named, (result) => result.branch.label === branchOf(truthOf(result)))),
      };
    }
  }
  console.log('Sure of a branch, at a precision of 95.');
  console.table(table);
}

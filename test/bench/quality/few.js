// Small libraries: a few sorted examples of each class and an unsorted pile, cut from a corpus.
import { createHash } from 'node:crypto';
import { copyFileSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { basename, dirname, extname, join } from 'node:path';
import Papa from 'papaparse';
import { filesIn } from '../speed/corpus.js';
import { guilei, hasPack, mean, newFolder, points } from './run.js';

const PILE = 2000;
/** Examples a class. With none, the classes are told by their list. */
const SIZES = [0, 3, 10];
const SEEDS = [1, 2];

const sha1 = (text) => createHash('sha1').update(text).digest('hex');

/** A part's documents in an order that only the salt and their names decide. */
export function shuffled({ isTable }, part, salt) {
  const documents = isTable
    ? Papa.parse(readFileSync(part, 'utf8'), { header: true, skipEmptyLines: true }).data.map((row) => ({
        ...row,
        name: row.text,
      }))
    : filesIn(part).map((file) => ({ ...file, name: `${file.label}/${basename(file.path)}` }));
  return documents
    .map((document) => ({ ...document, order: sha1(`${salt}${document.name}`) }))
    .sort((a, b) => Number(a.order > b.order) - Number(a.order < b.order));
}

/**
 * Writes the examples and the pile under `out`, as tables or as folders like the corpus's own. `truthOf` gives the class of
 * a result of classifying the pile.
 */
export function writeLibrary({ isTable }, examples, pile, out) {
  const [train, unsorted] = ['train', 'unsorted'].map((name) => join(out, isTable ? `${name}.csv` : name));
  if (isTable) {
    writeFileSync(train, Papa.unparse(examples, { columns: ['label', 'text'] }));
    writeFileSync(unsorted, Papa.unparse(pile, { columns: ['text'] }));
    // Row 1 is the header.
    return { train, unsorted, truthOf: ({ row }) => pile[row - 2].label };
  }
  const place = (from, to) => {
    mkdirSync(dirname(to), { recursive: true });
    copyFileSync(from, to);
  };
  // A pile's file names must not give its classes away.
  const byName = new Map(pile.map((file) => [sha1(file.name).slice(0, 12) + extname(file.path), file]));
  for (const { path, name } of examples) place(path, join(train, name));
  for (const [name, { path }] of byName) place(path, join(unsorted, name));
  return { train, unsorted, truthOf: ({ path }) => byName.get(basename(path)).label };
}

/** The pile comes from the test part; with `tune`, on which constants are chosen, from the rest of the training part. */
export function cutLibrary(corpus, perClass, seed, out, { tune = false } = {}) {
  const [examples, rest, seen] = [[], [], new Map()];
  for (const document of shuffled(corpus, corpus.train, seed)) {
    seen.set(document.label, (seen.get(document.label) ?? 0) + 1);
    (seen.get(document.label) <= perClass ? examples : rest).push(document);
  }
  const pile = (tune ? rest : shuffled(corpus, corpus.test, 'pile')).slice(0, PILE);
  return writeLibrary(corpus, examples, pile, out);
}

export function macroF1(results) {
  const classes = new Set(results.flatMap(({ truth, label }) => [truth, label]));
  const count = (holds) => results.filter(holds).length;
  return mean(
    [...classes],
    (name) =>
      (2 * count(({ truth, label }) => truth === name && label === name)) /
      (count(({ truth }) => truth === name) + count(({ label }) => label === name)),
  );
}

/** The readable documents of the pile, as classified by a model trained in each way. */
function trial(corpus, perClass, seed, { tune, classLists }) {
  const out = newFolder();
  const { train, unsorted, truthOf } = cutLibrary(corpus, perClass, seed, out, { tune });
  const model = join(out, 'model.guilei');
  const taught = perClass ? [train] : ['--classes', join(classLists, `${corpus.name}.csv`)];
  const ways = {
    ...(perClass && { alone: ['--no-pack'] }),
    'with the pile': ['--unsorted', unsorted, '--no-pack'],
    ...(hasPack() && { 'and the pack': ['--unsorted', unsorted] }),
  };
  const results = Object.entries(ways).map(([way, options]) => {
    guilei('train', ...taught, '--out', model, ...options);
    const read = guilei('classify', model, unsorted).filter(({ label }) => label !== null);
    return [way, read.map((result) => ({ ...result, truth: truthOf(result) }))];
  });
  rmSync(out, { recursive: true });
  return Object.fromEntries(results);
}

function summarise(trials) {
  const cells = Object.keys(trials[0]).map((way) => {
    const all = trials.flatMap((results) => results[way]);
    const sure = all.filter(({ status }) => status === 'sure');
    const rates = [
      mean(trials, (results) => macroF1(results[way])),
      sure.length / all.length,
      mean(sure, ({ label, truth }) => label === truth),
    ];
    return [way, rates.map(points).join(' / ')];
  });
  return Object.fromEntries(cells);
}

export function measureFew({ corpora, ...options }) {
  for (const perClass of SIZES.filter((size) => size || options.classLists)) {
    const seeds = perClass ? SEEDS : SEEDS.slice(0, 1);
    const trials = corpora.map((corpus) => seeds.map((seed) => trial(corpus, perClass, seed, options)));
    console.log(
      `${perClass || 'The class list, and no'} examples a class. Cells are macro-F1 / sure / of those right, in %.`,
    );
    console.table({
      ...Object.fromEntries(corpora.map(({ name }, i) => [name, summarise(trials[i])])),
      all: summarise(trials.flat()),
    });
  }
}

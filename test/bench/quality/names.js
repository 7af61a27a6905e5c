// File names as evidence: where they are all there is, and where they tell in the examples and not in the batch.
import { copyFileSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { shuffled } from './few.js';
import { guilei, mean, newFolder, points } from './run.js';

/** Longer texts make no file names. */
const MAX_NAME_CHARACTERS = 70;
/** Larger folders tell nothing more here, and take long to copy. */
const MAX_FILES = 3000;

/** Writes each document into its class's folder, by `write(document, pathOf, n)`. */
function folderOf(documents, write) {
  const folder = newFolder();
  documents.forEach((document, n) => {
    mkdirSync(join(folder, document.label), { recursive: true });
    write(document, (name) => join(folder, document.label, name), n);
  });
  return folder;
}

function score(train, test) {
  const model = join(newFolder(), 'model.guilei');
  guilei('train', train, '--out', model);
  const results = guilei('classify', model, test);
  return {
    'macro-F1': points(guilei('evaluate', model, test)[0].macroF1),
    'sure share': points(mean(results, ({ status }) => status === 'sure')),
  };
}

/** Every file holds the same few words, or else a line of its own that says nothing of its class. */
function headlinesAsNames(corpus, parts) {
  const contents = {
    'the same text': () => '详见附件。',
    'a serial number': (n) => `收文编号 ${(n * 7919) % 100_003}`,
  };
  const rows = Object.entries(contents).map(([what, contentOf]) => {
    const folders = parts.map((documents) =>
      folderOf(documents, ({ text }, pathOf, n) =>
        writeFileSync(pathOf(`${text.replace(/[\\/:*?"<>|]|^\./g, ' ')} ${n}.txt`), contentOf(n)),
      ),
    );
    const scores = score(...folders);
    for (const folder of folders) rmSync(folder, { recursive: true });
    return [`${corpus.name}: as names of files with ${what}`, scores];
  });
  return [[`${corpus.name}: as a table`, score(corpus.train, corpus.test)], ...rows];
}

function classesAsNames(corpus, [examples]) {
  const train = folderOf(examples, ({ path, label }, pathOf) =>
    copyFileSync(path, pathOf(`${label}_${basename(path)}`)),
  );
  return [
    [`${corpus.name}: neutral names`, score(corpus.train, corpus.test)],
    [`${corpus.name}: the class in each example's name`, score(train, corpus.test)],
  ];
}

export function measureNames({ corpora }) {
  const rows = corpora.flatMap((corpus) => {
    const parts = [corpus.train, corpus.test].map((part) => shuffled(corpus, part, 'names'));
    if (!corpus.isTable) return parts[0].length > MAX_FILES ? [] : classesAsNames(corpus, parts);
    return parts.flat().every(({ text }) => text.length <= MAX_NAME_CHARACTERS)
      ? headlinesAsNames(corpus, parts)
      : [];
  });
  console.log('File names as evidence.');
  console.table(Object.fromEntries(rows));
}

// What "sure" is worth on batches that differ from the examples, and after a spot check of a small library's pile.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import process from 'node:process';
import { TextDecoder } from 'node:util';
import { cutLibrary, shuffled, writeLibrary } from './few.js';
import { guilei, mean, newFolder, points } from './run.js';

const SEEDS = [1, 2, 3];
const LETTERHEAD =
  '华东联合实业集团有限公司办公室文件\n地址：上海市浦东新区世纪大道一百号 电话：021-58881234\n';
const SPOT_CHECK = { examples: 5, size: 40, seeds: 10 };

const times = (count, value) => new Array(count).fill(value);

/** Documents of each class in turn, as examples and in the batch. With `isHeaded`, the first class's examples and the whole batch have a letterhead. */
const BATCHES = {
  'the same classes': { examples: times(4, 40), batch: times(4, 60) },
  'other topics too': { examples: times(4, 40), batch: [...times(4, 60), ...times(6, 20)] },
  'another class mix': { examples: [120, 30, 10, 5, 5], batch: [4, 6, 10, 30, 60] },
  'one class’s letterhead': { examples: times(4, 40), batch: times(4, 60), isHeaded: true },
};

/** The two corpora that this is for are in UTF-8 and GB18030. */
function textOf({ path }) {
  const bytes = readFileSync(path);
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    return new TextDecoder('gb18030').decode(bytes);
  }
}

function cutBatch(corpus, { examples, batch, isHeaded }, seed, out, tune) {
  const train = shuffled(corpus, corpus.train, seed);
  const test = tune ? train.toReversed() : shuffled(corpus, corpus.test, seed);
  const inClass = (documents, name) => documents.filter(({ label }) => label === name);
  // The first class is the first met that has enough examples.
  const names = [...new Set(train.map(({ label }) => label))];
  const first = names.find((name) => inClass(train, name).length >= examples[0] + batch[0]);
  const classes = [first, ...names.filter((name) => name !== first)];
  const take = (documents, sizes) =>
    sizes.flatMap((size, k) => inClass(documents, classes[k]).slice(0, size));
  const head = (document) => {
    const path = join(out, document.order);
    writeFileSync(path, LETTERHEAD + textOf(document));
    return { ...document, path };
  };
  return writeLibrary(
    corpus,
    take(train, examples).map((document) =>
      isHeaded && document.label === first ? head(document) : document,
    ),
    take(test, batch).map((document) => (isHeaded ? head(document) : document)),
    out,
  );
}

function summarise(results, prefix = '') {
  const sure = results.filter(({ status }) => status === 'sure');
  return {
    [`${prefix}sure`]: points(sure.length / results.length),
    [`${prefix}right`]: points(mean(sure, ({ isRight }) => isRight)),
  };
}

const marked = (results, truthOf) =>
  results.flatMap((result) =>
    result.label === null ? [] : { ...result, isRight: result.label === truthOf(result) },
  );

function measureBatches(corpora, tune) {
  const rows = Object.entries(BATCHES).map(([name, batch]) => {
    const [alone, withPile] = [[], []];
    for (const corpus of corpora)
      for (const seed of SEEDS) {
        const out = newFolder();
        const { train, unsorted, truthOf } = cutBatch(corpus, batch, seed, out, tune);
        const model = join(out, 'model.guilei');
        for (const results of [alone, withPile]) {
          guilei('train', train, '--out', model, ...(results === alone ? [] : ['--unsorted', unsorted]));
          results.push(...marked(guilei('classify', model, unsorted), truthOf));
        }
        rmSync(out, { recursive: true });
      }
    return [name, { ...summarise(alone), ...summarise(withPile, 'learned from: ') }];
  });
  console.log('Batches that differ. The target is 93 right, with 60 of the first and 25 of the second sure.');
  console.table(Object.fromEntries(rows));
}

/** Answers the command's questions as a person who knows every class would. */
async function classifyChecked(model, unsorted, truthOf, answers) {
  const options = ['--json', '--spot-check', answers, '--spot-check-size', SPOT_CHECK.size];
  const child = spawn(process.execPath, ['dist/node/cli.js', 'classify', model, unsorted, ...options]);
  let [printed, asked] = ['', ''];
  child.stdout.setEncoding('utf8').on('data', (text) => (printed += text));
  child.stderr.setEncoding('utf8').on('data', (text) => {
    const [, path] = /^\[\d+\/\d+\] (.*)\n[^]*for none: $/m.exec((asked += text)) ?? [];
    if (!path) return;
    asked = '';
    child.stdin.write(`${truthOf({ path })}\n`);
  });
  await once(child, 'close');
  return printed
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
}

async function measureSpotCheck(corpus, tune) {
  const [before, after] = [[], []];
  for (let seed = 1; seed <= SPOT_CHECK.seeds; seed++) {
    const out = newFolder();
    const { train, unsorted, truthOf } = cutLibrary(corpus, SPOT_CHECK.examples, seed, out, { tune });
    const [model, answers] = [join(out, 'model.guilei'), join(out, 'answers.jsonl')];
    guilei('train', train, '--out', model, '--unsorted', unsorted);
    before.push(...marked(guilei('classify', model, unsorted), truthOf));
    const results = await classifyChecked(model, unsorted, truthOf, answers);
    // The checked documents themselves prove nothing.
    const checked = new Set(
      readFileSync(answers, 'utf8')
        .trim()
        .split('\n')
        .map((line) => JSON.parse(line).path),
    );
    after.push(...marked(results, truthOf).filter(({ path }) => !checked.has(path)));
    rmSync(out, { recursive: true });
  }
  console.log(
    `A spot check of ${SPOT_CHECK.size} on ${corpus.name}, with ${SPOT_CHECK.examples} examples a class. The target is 50 sure and 94 right.`,
  );
  console.table({ before: summarise(before), after: summarise(after) });
}

const named = (corpora, ...names) => corpora.filter(({ name }) => names.includes(name));

export function measureSure({ corpora, tune }) {
  const chosen = named(corpora, 'lironglu', 'sogou');
  if (chosen.length) measureBatches(chosen, tune);
}

export async function measureSpotChecks({ corpora, tune }) {
  for (const corpus of named(corpora, 'lironglu')) await measureSpotCheck(corpus, tune);
}

// From ten examples a class to a classified pile.
import { cpSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import Papa from 'papaparse';
import { AUTO, milliseconds, openApp } from '../app.js';
import { corpusAt, filesIn } from './corpus.js';
import { median } from './runner.js';

const EXAMPLES = 10;
const PILE = 2000;
const ANSWERS = 5;
const ENCODER = 'ibm-granite/granite-embedding-97m-multilingual-r2';

function firstOfEachClass(documents) {
  const met = new Map();
  return documents.filter(({ label }) => met.set(label, (met.get(label) ?? 0) + 1).get(label) <= EXAMPLES);
}

/** At even steps. */
const pileOf = (documents) => documents.filter((_, i) => (i * PILE) % documents.length < PILE);

/** A corpus of the examples and the pile. */
function cut(corpus, scratch) {
  const folder = join(scratch, `few-${corpus.name}`);
  mkdirSync(folder, { recursive: true });
  for (const [part, choose] of Object.entries({ train: firstOfEachClass, test: pileOf })) {
    if (corpus.isTable) {
      const { data } = Papa.parse(readFileSync(corpus[part], 'utf8'), { header: true, skipEmptyLines: true });
      writeFileSync(join(folder, `${part}.csv`), Papa.unparse(choose(data)));
    } else
      for (const { label, path } of choose(filesIn(corpus[part])))
        cpSync(path, join(folder, part, label, basename(path)));
  }
  return corpusAt(folder);
}

/** The first table, and the first small corpus of files. */
const oneOfEachKind = (corpora) =>
  [true, false].flatMap((kind) => corpora.find(({ isTable, isLarge }) => isTable === kind && !isLarge) ?? []);

export function* pack(corpora, runner) {
  if (!runner.packHome) return;
  for (const corpus of oneOfEachKind(corpora)) {
    const { path, train, test } = cut(corpus, runner.scratch);
    // A data folder that holds no vectors yet.
    const [home, model] = [join(path, 'home'), join(path, 'model.guilei')];
    mkdirSync(home);
    symlinkSync(resolve(runner.packHome, 'pack'), join(home, 'pack'), 'junction');
    const guilei = runner.guileiIn(home);
    const { trainSeconds, classifySeconds } = runner.peer('encoder', ENCODER, path);
    yield {
      what: `ten a class to a pile of ${corpus.name}, with the pack, s`,
      ours:
        guilei('train', train, '--unsorted', test, '--out', model).seconds +
        guilei('classify', model, test, '--json').seconds,
      against: 'encoder',
      theirs: trainSeconds && trainSeconds + classifySeconds,
      target: corpus.isTable ? 2 : 5,
    };
  }
}

/** From an answer in a review to the new model's suggestions for the whole pile. */
async function answerSeconds({ train, test }, home) {
  const app = await openApp(home);
  try {
    await app.run('library.add', { path: train });
    await app.run('models.train', AUTO);
    await app.run('batches.classify', { path: test });
    const [{ id: batchId }] = (await app.call('library.overview')).batches;
    const times = [];
    for (const { id } of (await app.list({ in: 'batch', batchId }, 0, ANSWERS)).rows) {
      await app.idle();
      times.push(
        await milliseconds(async () => {
          await app.call('documents.confirm', { ids: [id] });
          if (!(await app.call('learning.prepare', { batchId, isEager: true })))
            throw new Error('Learning gave way to other work.');
          await app.call('learning.show');
        }),
      );
    }
    return median(times) / 1000;
  } finally {
    await app.close();
  }
}

export async function* answer(corpora, runner) {
  for (const corpus of oneOfEachKind(corpora))
    yield {
      what: `answer to suggestions, ${corpus.name}, s`,
      ours: await answerSeconds(cut(corpus, runner.scratch), join(runner.scratch, `${corpus.name}-review`)),
      against: 'limit',
      theirs: 1,
      target: 1,
    };
}

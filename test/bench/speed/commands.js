// Whole commands with default settings.
import { filesIn, largeAmong, warm } from './corpus.js';
import { median } from './runner.js';

/** The best of the peers that a corpus's target names. */
function fastest(runner, { path, isLarge }, figure) {
  const peers = isLarge ? ['sklearn-ngrams', 'fasttext'] : ['sklearn-ngrams'];
  return peers
    .map((against) => ({ against, theirs: runner.peer(against, path)[figure] }))
    .sort((a, b) => a.theirs - b.theirs)[0];
}

const briefSeconds = (runner, ...args) =>
  median(Array.from({ length: 5 }, () => runner.guilei(...args).seconds));

export function* help(_, runner) {
  yield { what: '--help, s', ours: briefSeconds(runner, '--help'), against: 'limit', theirs: 0.2, target: 1 };
}

export function* cold(corpora, runner) {
  for (const { name, train, test } of corpora.filter(({ isTable, isLarge }) => !isTable && !isLarge)) {
    yield {
      what: `classify one file of ${name}, s`,
      ours: briefSeconds(runner, 'classify', runner.train(train).model, filesIn(test)[0].path),
      against: '3 × --help',
      theirs: 3 * briefSeconds(runner, '--help'),
      target: 1,
    };
  }
}

export function* train(corpora, runner) {
  for (const corpus of corpora) {
    warm(corpus.train);
    warm(corpus.test);
    yield {
      what: `train ${corpus.name}, s`,
      ours: runner.train(corpus.train).seconds,
      ...fastest(runner, corpus, 'trainSeconds'),
      target: corpus.isLarge ? 10 : 2,
    };
  }
}

const classifySeconds = (runner, { train, test }, method) =>
  runner.guilei('classify', runner.train(train, method).model, test, '--json').seconds;

export function* classify(corpora, runner) {
  for (const corpus of corpora) {
    warm(corpus.test);
    yield {
      what: `classify ${corpus.name}, s`,
      ours: classifySeconds(runner, corpus),
      ...fastest(runner, corpus, 'classifySeconds'),
      target: corpus.isLarge ? 3 : undefined,
    };
  }
}

export function* memory(corpora, runner) {
  for (const { name, path, train } of largeAmong(corpora).slice(-1)) {
    yield {
      what: `peak memory ${name}, MiB`,
      ours: runner.train(train).peakMiB,
      against: 'sklearn-jieba',
      theirs: runner.peer('sklearn-jieba', path).peakMiB,
      target: 1.33,
    };
  }
}

export function* knn(corpora, runner) {
  for (const corpus of largeAmong(corpora).slice(0, 1)) {
    for (const method of ['knn', 'rocchio-knn']) {
      yield {
        what: `classify ${corpus.name} by ${method}, s`,
        ours: classifySeconds(runner, corpus, method),
        against: 'sklearn-knn',
        theirs: runner.peer('sklearn-knn', corpus.path).classifySeconds,
        target: 3,
      };
    }
  }
}

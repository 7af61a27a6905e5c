// Ways in which a batch differs from its examples. Each case cuts both from a corpus's documents, by class.
import { shuffled } from './few.js';

const SIGNATURE =
  '\n——\n华东联合实业集团有限公司 市场部\n地址：上海市浦东新区世纪大道一百号 电话：021-58881234\n本邮件含有保密信息，如有误收，请立即删除。';
const MESSAGE_LENGTH = 40;

const times = (count, value) => new Array(count).fill(value);
const short = (text) => text.replace(/\s+/g, ' ').trim().slice(0, MESSAGE_LENGTH);

/** How many documents each class gives, and what becomes of the text of an example of class k, or of the batch's. */
export const CASES = {
  'the same classes': { examples: times(5, 30), batch: times(5, 40) },
  'other topics too': { examples: times(5, 30), batch: times(10, 40) },
  'another class mix': { examples: [120, 30, 10, 5, 5], batch: [4, 6, 10, 30, 60] },
  'one class’s signature': {
    examples: times(5, 30),
    batch: times(5, 40),
    rewrite: (text, k) => short(text) + (k ? '' : SIGNATURE),
  },
};

/** A class's documents, the first `most` in an order that never changes, so that few need a vector. */
function poolOf(corpus, part, most) {
  const classes = new Map();
  for (const document of shuffled(corpus, part, 'pool'))
    classes.set(document.label, [...(classes.get(document.label) ?? []), document].slice(0, most));
  return classes;
}

function shuffle(items, random) {
  return items
    .map((item) => [random(), item])
    .sort(([a], [b]) => a - b)
    .map(([, item]) => item);
}

/** Returns the function from a case and a random generator to examples and a batch. With `tune`, both are from the training part. */
export function createCutter(corpus, read, tune) {
  const [train, test] = [
    poolOf(corpus, corpus.train, 160),
    tune ? undefined : poolOf(corpus, corpus.test, 80),
  ];
  return async ({ examples, batch, rewrite }, random) => {
    const names = shuffle(
      [...train.keys()].filter((name) => !test || test.has(name)),
      random,
    );
    // The class that needs most examples must have them, if any has.
    const first = names.find((name) => train.get(name).length >= examples[0]) ?? names[0];
    const classes = [first, ...names.filter((name) => name !== first)].slice(0, batch.length);
    const cut = { examples: [], batch: [] };
    for (const [k, name] of classes.entries()) {
      const own = shuffle(train.get(name), random);
      const taught = own.splice(0, Math.min(examples[k] ?? 0, test ? Infinity : Math.ceil(0.7 * own.length)));
      const rest = (test ? shuffle(test.get(name), random) : own).slice(0, batch[k]);
      const rewritten = async (documents, group) =>
        (await read(documents)).map(({ label, text }) => ({ label, text: rewrite?.(text, group) ?? text }));
      cut.examples.push(...(await rewritten(taught, k)));
      cut.batch.push(...(await rewritten(rest, 0)));
    }
    return cut;
  };
}

// Training and classifying in this process, for the parts of the benchmark that need hundreds of small models.
import { loadEngine } from '../speed/load-engine.js';

const progress = { signal: new globalThis.AbortController().signal, report() {} };

export async function openTrials() {
  const engine = await loadEngine();
  const { dataFolder } = engine.findPlaces();
  const [pool, encoder] = [new engine.DocumentPool(1), new engine.EncoderPool(dataFolder, 1)];
  const cache = encoder.isInstalled ? engine.openVectorFile(dataFolder) : undefined;
  const texts = new Map();
  const meaningsOf = (openings) => engine.meaningsOf(encoder, openings, progress, cache);

  /** Gives each file its `text`, and leaves out those that have none. */
  async function read(documents) {
    const unread = documents.filter(({ path }) => path && !texts.has(path));
    (await pool.read(unread, progress.signal)).forEach(({ text }, i) => texts.set(unread[i].path, text));
    return documents.map((one) => ({ text: texts.get(one.path), ...one })).filter(({ text }) => text);
  }

  /** Learns from the examples, with the batch as the pile unless `alone`, and decides on the batch. */
  async function run({ examples, batch, withPack, alone }) {
    const recipe = engine.makeRecipe('auto');
    const all = [...examples, ...batch];
    const counter = engine.createCounter(recipe.terms);
    for (const { text } of all) counter.add(text);
    const counts = counter.finish();
    const labels = all.map(({ label }, d) => (d < examples.length ? [label] : []));
    const { classes, numbers } = engine.numberLabels(labels, examples.length);
    const [testStart, pileStart] = [examples.length, alone ? all.length : examples.length];
    const documents = globalThis.structuredClone({ chunks: [counts], numbers, testStart, pileStart });
    const data = engine.buildCorpora(documents, { classes }, recipe);
    const inputs = {};
    if (withPack) {
      inputs.meaning = await meaningsOf(all.map(({ text }) => engine.openingOf(text)));
      inputs.meaning.classes = (await meaningsOf(engine.classTexts(data))).vectors;
      const labelSets = labels.map((own) => own.map((name) => classes.indexOf(name)));
      data.evidence = { inputs, otherClasses: [], labelSets };
    }
    const { model } = await engine.train(data, recipe, engine.runHere());
    const classifier = new engine.Classifier(model);
    const decisions = batch.map(({ label }, i) => ({
      ...classifier.predict(counts, examples.length + i, inputs).decision,
      isLearned: false,
      truth: label,
    }));
    return { classifier, decisions };
  }

  const close = () => Promise.all([pool.close(), encoder.close()]);
  return { engine, hasPack: encoder.isInstalled, read, run, close };
}

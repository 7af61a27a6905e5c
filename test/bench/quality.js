// usage: npm run bench:quality -- [--only PART]... [--tune] [--seeds N] [--class-lists FOLDER] CORPUS...
//        npm run bench:quality -- --ablate [--without MECHANISM]... [--seeds N] CORPUS...
// A corpus is a folder holding train/ and test/, or train.csv and test.csv. With --tune, piles come from the training part.
// FOLDER holds a class list, NAME.csv, for each corpus. The language pack is used if the data folder has it.
import { parseArgs } from 'node:util';
import { ablate } from './quality/ablation.js';
import { measureBranches } from './quality/branches.js';
import { measureCost } from './quality/cost.js';
import { measureFew } from './quality/few.js';
import { measureFull } from './quality/full.js';
import { measureGroupingCost, measurePurity } from './quality/groups.js';
import { measureNames } from './quality/names.js';
import { hasSeveralLabels, measureSeveralLabels } from './quality/several-labels.js';
import { measureStart } from './quality/start.js';
import { measureSplits, measureSure } from './quality/sure.js';
import { corpusAt } from './speed/corpus.js';

const PARTS = {
  full: measureFull,
  few: measureFew,
  batches: measureSure,
  splits: measureSplits,
  cost: measureCost,
  purity: measurePurity,
  grouping: measureGroupingCost,
  start: measureStart,
  labels: measureSeveralLabels,
  names: measureNames,
  branches: measureBranches,
};

const { values, positionals } = parseArgs({
  options: {
    only: { type: 'string', multiple: true },
    tune: { type: 'boolean' },
    'class-lists': { type: 'string' },
    ablate: { type: 'boolean' },
    without: { type: 'string', multiple: true },
    seeds: { type: 'string' },
  },
  allowPositionals: true,
});
const { only = Object.keys(PARTS), tune } = values;
if (!positionals.length || only.some((part) => !(part in PARTS)))
  throw new Error(`Name the corpora, and with --only any of: ${Object.keys(PARTS).join(', ')}.`);
const all = positionals.map(corpusAt);
const several = all.filter(hasSeveralLabels);
if (values.ablate)
  await ablate(
    all.filter((corpus) => !several.includes(corpus)),
    values,
  );
for (const part of values.ablate ? [] : only) {
  // The other parts are for one label a document.
  const corpora = part === 'labels' ? several : all.filter((corpus) => !several.includes(corpus));
  if (corpora.length)
    await PARTS[part]({ corpora, tune, classLists: values['class-lists'], seeds: values.seeds });
}

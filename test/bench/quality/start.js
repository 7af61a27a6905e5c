// From nothing sorted: a simulated person follows the app's prompts, through the calls that the window makes.
import { cpSync, readFileSync, rmSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { openApp } from '../app.js';
import { loadEngine } from '../speed/load-engine.js';
import { cutLibrary } from './few.js';
import { hasPack, mean, newFolder, points } from './run.js';

const RUNS = 3;
const FIRST_SEED = 1001;
const PAGE = 500;
const READ_OF_GROUP = 5;

/** Naming a group is one decision, and each of its listed documents that is unticked is another. Returns those spent. */
async function nameGroups({ call, run, list }, batchId, classOf, most) {
  await run('groups.find', { batchId, among: 'unsorted' });
  let spent = 0;
  for (const { id: groupId } of (await call('groups.list', { batchId })).groups) {
    const { rows } = await list({ in: 'group', groupId }, 0, READ_OF_GROUP);
    const of = (name) => rows.filter((row) => classOf(row) === name);
    const name = rows.map(classOf).toSorted((a, b) => of(b).length - of(a).length)[0];
    const cost = 1 + rows.length - of(name).length;
    if (spent + cost > most) break;
    const ids = of(name).map(({ id }) => id);
    await call('groups.name', {
      groupId,
      name,
      ids,
      leftOut: rows.map(({ id }) => id).filter((id) => !ids.includes(id)),
    });
    spent += cost;
  }
  return spent;
}

/** Learns whatever is due, as the window would. */
async function learn({ call }, batchId, isEager) {
  while ((await call('learning.state', { batchId, isEager })).state === 'due') {
    await call('learning.prepare', { batchId, isEager });
    await call('learning.show');
  }
}

/** Answers the review's first question so many times. One of the answers, at random, is wrong. */
async function review(app, batchId, classOf, count, random) {
  const { call, list } = app;
  const wrongAt = Math.floor(random() * count);
  const falls = { all: 0, unexplained: 0 };
  let sure = 0;
  for (let n = 0; n < count; n++) {
    const [row] = (await list({ in: 'batch', batchId, status: 'unsure', withDrawn: true }, 0, 1)).rows;
    if (!row) break;
    const others = (await call('library.overview')).classes.filter(({ name }) => name !== classOf(row));
    const name = n === wrongAt ? others[Math.floor(random() * others.length)].name : classOf(row);
    await call('documents.label', { ids: [row.id], name });
    const isDue = n === count - 1 || (await call('learning.state', { batchId })).state === 'due';
    await learn(app, batchId, n === count - 1);
    const [{ counts, review }] = (await call('library.overview')).batches;
    if (counts.sure < 0.8 * (sure - 1)) {
      falls.all++;
      falls.unexplained += Number(
        !review.setback && !(isDue && (await call('learning.state', { batchId })).lesson.gained < 0),
      );
    }
    sure = counts.sure;
  }
  return falls;
}

async function score({ call, list }, batchId, classOf) {
  const rows = [];
  for (let page; (page = (await list({ in: 'batch', batchId }, rows.length, PAGE)).rows).length;)
    rows.push(...page);
  const readable = rows.filter(({ status }) => status !== 'unreadable');
  const isRight = (row) => (row.label ?? row.predicted) === classOf(row);
  const sure = readable.filter(({ status }) => status === 'sure');
  const { accuracy, classes } = await call('estimates.batch', { batchId });
  const holds = ({ low, high }, truth) => low <= truth && truth <= high;
  return {
    right: mean(readable, isRight),
    sure: sure.length / readable.length,
    sureAndRight: sure.filter(isRight).length / readable.length,
    holdsAccuracy: holds(accuracy, mean(readable, isRight)),
    holdsCounts: mean(classes, (count) =>
      holds(count, readable.filter((row) => classOf(row) === count.label).length),
    ),
  };
}

/** Each way to start gives the decisions that are left for the review. */
const STARTS = {
  'the class list and 40 answers': async (app, batchId, _, listPath) => {
    const classes = await app.call('classList.parse', { text: readFileSync(listPath, 'utf8') });
    await app.call('classList.save', { classes });
    return 40;
  },
  'groups, and 60 decisions in all': async (app, batchId, classOf) =>
    60 - (await nameGroups(app, batchId, classOf, 60)),
};

export async function measureStart({ corpora, tune, classLists, seeds = RUNS }) {
  const { createRandom, findPlaces } = await loadEngine();
  const table = {};
  for (const corpus of corpora) {
    const out = newFolder();
    const { unsorted, truthOf } = cutLibrary(corpus, 0, 1, out, { tune });
    const classOf = ({ name, row }) => truthOf({ path: name, row });
    // The pile is read and encoded once, and each run starts from a copy of that library.
    const read = newFolder();
    if (hasPack()) symlinkSync(join(findPlaces().dataFolder, 'pack'), join(read, 'pack'));
    const first = await openApp(read);
    await first.run('batches.classify', { path: unsorted });
    const batchId = (await first.call('library.overview')).batches[0].id;
    do await first.idle();
    while ((await first.call('library.overview')).unencoded && (await setTimeout(1000, true)));
    await first.close();

    for (const [name, start] of Object.entries(STARTS).slice(classLists ? 0 : 1)) {
      const runs = [];
      for (let run = 0; run < seeds; run++) {
        const home = join(out, 'home');
        cpSync(read, home, { recursive: true, verbatimSymlinks: true });
        // This names the library that was open last, by its whole path.
        rmSync(join(home, 'recent.json'));
        const app = await openApp(home);
        try {
          const left = await start(
            app,
            batchId,
            classOf,
            classLists && join(classLists, `${corpus.name}.csv`),
          );
          await learn(app, batchId, true);
          const falls = await review(app, batchId, classOf, left, createRandom(FIRST_SEED + run));
          runs.push({ ...falls, ...(await score(app, batchId, classOf)) });
        } finally {
          await app.close();
        }
        rmSync(home, { recursive: true });
      }
      const of = (part) => mean(runs, (run) => run[part]);
      table[`${corpus.name}, ${name}`] = {
        right: points(of('right')),
        sure: runs.map(({ sure }) => Math.round(100 * sure)).join(', '),
        'sure right': points(of('sureAndRight') / of('sure')),
        'falls of a fifth': runs.length * of('all'),
        unexplained: runs.length * of('unexplained'),
        'accuracy held': points(of('holdsAccuracy')),
        'counts held': points(of('holdsCounts')),
      };
    }
    rmSync(out, { recursive: true });
  }
  console.log(
    `${seeds} runs each, ${hasPack() ? 'with' : 'without'} the pack. One answer of the review is wrong.`,
  );
  console.table(table);
}

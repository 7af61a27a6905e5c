// From nothing sorted: a simulated person follows the app's prompts, through the calls that the window makes.
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { openApp } from '../app.js';
import { cutLibrary } from './few.js';
import { mean, newFolder, points } from './run.js';

const DECISIONS = 60;
const TARGETS = { lironglu: 93, sogou: 83 };
const PAGE = 500;

/**
 * How each person spends decisions on a group. The first reads the five documents that the app lists: naming is one
 * decision, and each document unticked is another. The second judges only the most typical, and so reads 60 in all.
 */
const PEOPLE = { 'reads five of each group': 5, 'reads one of each group': 1 };

async function follow({ call, run, list }, path, truthOf, reads) {
  await run('batches.classify', { path });
  const batchId = (await call('library.overview')).batches[0].id;
  await run('groups.find', { batchId, among: 'unsorted' });
  const classOf = ({ name, row }) => truthOf({ path: name, row });
  const spent = { decisions: 0, read: 0 };

  for (const { id: groupId } of (await call('groups.list', { batchId })).groups) {
    const { rows } = await list({ in: 'group', groupId }, 0, reads);
    const of = (name) => rows.filter((row) => classOf(row) === name);
    const name = rows.map(classOf).toSorted((a, b) => of(b).length - of(a).length)[0];
    const cost = 1 + rows.length - of(name).length;
    if (spent.decisions + cost > DECISIONS) break;
    const ids = of(name).map(({ id }) => id);
    const leftOut = rows.map(({ id }) => id).filter((id) => !ids.includes(id));
    await call('groups.name', { groupId, name, ids, leftOut });
    spent.decisions += cost;
    spent.read += rows.length;
  }
  const learn = async (isEager) => {
    await call('learning.prepare', { batchId, isEager });
    await call('learning.show');
  };
  await learn(true);
  for (; spent.decisions < DECISIONS; spent.decisions++, spent.read++) {
    const [row] = (await list({ in: 'batch', batchId, status: 'unsure' }, 0, 1)).rows;
    if (!row) break;
    await call('documents.label', { ids: [row.id], name: classOf(row) });
    await learn(spent.decisions === DECISIONS - 1);
  }

  const rows = [];
  for (let page; (page = (await list({ in: 'batch', batchId }, rows.length, PAGE)).rows).length;)
    rows.push(...page);
  const readable = rows.filter(({ status }) => status !== 'unreadable');
  const isRight = (row) => (row.label ?? row.predicted) === classOf(row);
  const sure = readable.filter(({ status }) => status === 'sure');
  return {
    ...spent,
    right: points(mean(readable, isRight)),
    'sure share': points(sure.length / readable.length),
    'sure right': points(mean(sure, isRight)),
  };
}

export async function measureStart({ corpora, tune }) {
  for (const [person, reads] of Object.entries(PEOPLE)) {
    const table = {};
    for (const corpus of corpora) {
      const out = newFolder();
      const { unsorted, truthOf } = cutLibrary(corpus, 0, 1, out, { tune });
      const app = await openApp(join(out, 'home'));
      const result = await follow(app, unsorted, truthOf, reads).finally(app.close);
      table[corpus.name] = { ...result, target: TARGETS[corpus.name] ?? '' };
      rmSync(out, { recursive: true });
    }
    console.log(`${DECISIONS} decisions by a person who ${person}.`);
    console.table(table);
  }
}

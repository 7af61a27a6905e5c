import { basename } from 'node:path';
import { SPREADSHEET_FORMATS } from '../../shared/documents';
import { toGuileiError } from '../../shared/errors';
import type { Exclusion } from '../../shared/filing';
import { Classifier } from '../learn/classifier';
import { readJournal, standingSteps, type Journal } from '../store/files/journal';
import { readable } from '../readers/names';
import { requireFolder } from '../readers/path-kind';
import { stampOf } from '../readers/stamp';
import { classifyEntries } from '../service/classifying/classifying';
import { applyFiling } from '../service/filing/apply';
import { planFiling, type Candidate, type Plan } from '../service/filing/plan';
import { exportRegister } from '../service/filing/register';
import { checkOutput } from '../service/export/output';
import { newPath, realPath } from '../service/paths';
import { readModel } from '../store/files/model-file';
import { writeWhole } from '../store/files/write-file';
import type { Engine } from './engine';
import type { CommonOptions } from './options';
import { counted, print, printJson, warn } from './print';
import { describeThreshold } from './explanations';

export interface FileOptions extends CommonOptions {
  into: string;
  precision: number;
  move?: boolean;
  apply?: boolean;
  register?: string;
}

const STAYING: Record<Exclusion, string> = {
  'filed-before': 'filed there before',
  'in-target': 'in the class folders already',
  changed: 'changed while being classified',
  failed: 'could not be opened',
};

export async function file(
  engine: Engine,
  modelPath: string,
  folder: string,
  options: FileOptions,
): Promise<void> {
  const { workers, progress, list } = engine;
  const { json, move = false, apply, register, precision } = options;
  const model = await readModel(modelPath);
  const root = realPath(folder);
  requireFolder(root);
  const entries = await list(root, false).then(
    (listing) => listing.entries,
    // An inbox that the last filing emptied is no failure.
    (error: Error) => (toGuileiError(error).failure.code === 'no-documents' ? [] : Promise.reject(error)),
  );
  const format = register === undefined ? undefined : checkOutput(register, SPREADSHEET_FORMATS, entries);

  const classifier = new Classifier(model);
  const stamps = new Map(entries.map(({ path }) => [path, stampOf(path)]));
  const candidates: Candidate[] = [];
  for await (const results of classifyEntries(workers, classifier, entries, { precision }, progress)) {
    for (const [{ path }, { status, label, confidence }] of results)
      if (status === 'sure')
        candidates.push({ from: path, stamp: stamps.get(path)!, label, confidence, byPerson: false });
  }
  const plan = await planFiling(root, newPath(options.into), candidates, model.classes);

  let journalPath: string | undefined;
  let journal: Journal | undefined;
  try {
    if (apply && plan.steps.length)
      await applyFiling(plan, { move, model: basename(modelPath) }, progress, (path) => (journalPath = path));
  } finally {
    // What was done is printed even if the filing stopped halfway.
    journal = journalPath === undefined ? undefined : readJournal(journalPath);
    const steps = journal ? standingSteps(journal) : apply ? [] : plan.steps;
    if (json) printJson(...steps.map(({ from, to, label, confidence }) => ({ from, to, label, confidence })));
    else if (steps.length)
      print(steps.map(({ from, to }) => `${readable(from)}  →  ${readable(to)}`).join('\n'));
  }

  if (journal && format) await writeWhole(register!, await exportRegister(journal, format));
  else if (format) warn('Nothing was filed, so no register was written.');
  const assurance = classifier.thresholdAt(precision);
  if (assurance.obstacle) warn(describeThreshold(assurance));
  for (const { path, detail } of journal?.failed ?? [])
    warn(`${readable(path)} could not be filed (${detail}), and stays.`);
  if (journal?.failed.length) process.exitCode = 1;
  if (!json) print(describe(plan, journal, entries.length - candidates.length, options));
}

function describe(
  { steps, staying, into }: Plan,
  journal: Journal | undefined,
  doubted: number,
  { move, apply }: FileOptions,
): string {
  const stays = [
    [doubted, 'unsure or unreadable'] as const,
    ...Object.entries(STAYING).map(
      ([reason, words]) => [staying.filter((file) => file.reason === reason).length, words] as const,
    ),
  ].flatMap(([count, words]) => (count ? `${count} ${words}` : []));
  const files = counted(journal ? standingSteps(journal).length : steps.length, 'file');
  return [
    apply
      ? `${move ? 'Moved' : 'Copied'} ${files}.`
      : `Would ${move ? 'move' : 'copy'} ${files}; add --apply to do it.`,
    ...(stays.length ? [`Staying: ${stays.join(', ')}.`] : []),
    ...(journal ? [`To take it back, run guilei undo on “${into}”.`] : []),
  ].join('\n');
}

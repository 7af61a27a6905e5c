import { basename } from 'node:path';
import type { Language } from '../../../shared/calls';
import { SPREADSHEET_FORMATS, type SpreadsheetFormat } from '../../../shared/documents';
import { DEFAULT_NAME_PATTERN } from '../../../shared/filing';
import { Classifier } from '../../learn/classifier';
import { allClasses } from '../../learn/model';
import type { Entry } from '../../readers/entry';
import { readable } from '../../readers/names';
import { requireFolder } from '../../readers/path-kind';
import { stampOf } from '../../readers/stamp';
import { applyFiling } from '../../service/filing/apply';
import { needsDate, parseLayout } from '../../service/filing/planning/layout';
import { FactsInText, type Facts } from '../../service/filing/facts';
import type { Candidate } from '../../service/filing/planning/candidate';
import { checkedNaming } from '../../service/filing/planning/naming';
import { planFiling, type Plan } from '../../service/filing/planning/plan';
import { recogniseFiled } from '../../service/filing/planning/recognising';
import { settlePlan } from '../../service/filing/planning/settle';
import { officeRegister, plainRegister, readRegister } from '../../service/filing/register';
import { isFiled } from '../../service/filing/ledger';
import { newPath, realPath } from '../../service/paths';
import {
  journalPaths,
  readJournal,
  readJournals,
  type Journal,
  type Unfiled,
} from '../../store/files/journal';
import { withTargetLock } from '../../store/files/journal-lock';
import { readModel } from '../../store/files/model-file';
import { fieldsOf } from '../../text/fields/fields';
import type { Engine } from '../engine';
import { describeFiling, printSteps } from '../filing-report';
import { orNone } from '../listing';
import { classifyChecked, type SpotCheckOptions } from '../spot-check';
import type { CommonOptions } from '../options';
import { planOutput, type Output } from '../output';
import { counted, print, warn } from '../print';
import { readAll, readScansOnce, withPicturesRead } from '../reading';
import { warnOfDamage } from './undo';

export interface FileOptions extends CommonOptions, SpotCheckOptions {
  into: string;
  layout: string;
  precision: number;
  name?: string;
  onlyNameless?: boolean;
  keepCopies?: boolean;
  move?: boolean;
  apply?: boolean;
  register?: string;
  registerLanguage?: Language;
}

/** Parts a folder's files into those to file and those that stay. */
async function sortOut(
  engine: Engine,
  classifier: Classifier,
  entries: Entry[],
  { apply, layout, name: pattern, keepCopies, ...checking }: FileOptions,
): Promise<{ candidates: Candidate[]; doubted: Plan['staying'] }> {
  const stamps = new Map(entries.map(({ path }) => [path, stampOf(path)]));
  await readScansOnce(engine, entries);
  const { results } = await classifyChecked(engine, classifier, entries, {
    ...checking,
    rules: classifier.model.rules,
  });

  const facts = new Map<Entry, Facts>();
  if (apply || pattern || layout === 'auto' || needsDate(layout)) {
    const sure = results.flatMap(([entry, { status }]) => (status === 'sure' ? entry : []));
    await readAll(engine, sure, async (entry, content) => {
      const [name, text] = [readable(basename(entry.path)), 'text' in content ? content.text : ''];
      const stated = await engine.workers.stated(entry.path, text, engine.progress.signal);
      // All are worked out now, so that the text need not be kept.
      const { fields, written, sketch } = new FactsInText(
        () => text,
        fieldsOf({ name, text, stated }),
        stated?.date,
      );
      facts.set(entry, { fields, written, sketch });
    });
  }
  const candidates: Candidate[] = [];
  const doubted: Plan['staying'] = [];
  for (const [entry, outcome] of results) {
    const { path } = entry;
    if (outcome.status !== 'sure') doubted.push({ path, reason: outcome.status });
    else
      candidates.push({
        from: path,
        stamp: stamps.get(path)!,
        label: outcome.label,
        hasSeveralLabels: outcome.labels.length > 1,
        confidence: outcome.confidence,
        decidedBy: outcome.decidedBy,
        isWanted: keepCopies,
        facts: () => facts.get(entry) ?? { fields: {} },
        async text() {
          const [content] = await engine.workers.read([entry], engine.progress.signal);
          return 'text' in content! ? content.text : '';
        },
      });
  }
  return { candidates, doubted };
}

export async function file(
  engine: Engine,
  modelPath: string,
  folder: string,
  typed: FileOptions,
): Promise<void> {
  const { progress, list } = engine;
  const options = { ...typed, layout: parseLayout(typed.layout) };
  const { json, move = false, apply, layout } = options;
  // Alone, --only-nameless renames as the app does.
  const naming =
    typed.name === undefined && !typed.onlyNameless
      ? undefined
      : checkedNaming({
          files: typed.onlyNameless ? 'nameless' : 'all',
          pattern: typed.name ?? DEFAULT_NAME_PATTERN,
        });
  options.name = naming?.pattern;
  const model = await readModel(modelPath);
  const [root, into] = [realPath(folder), newPath(options.into)];
  requireFolder(root);
  const entries = withPicturesRead(await orNone(list(root, false)), model.rules);
  const register = await planOutput(options.register, SPREADSHEET_FORMATS, entries, options);
  const { candidates, doubted } = await sortOut(engine, new Classifier(model), entries, options);
  const changesTarget = apply && (candidates.length > 0 || journalPaths(into).length > 0);

  async function planAndApply(): Promise<void> {
    warnOfDamage(readJournals(into));
    const unsure = options.keepCopies ? [] : doubted.map(({ path }) => path);
    const known = await recogniseFiled(root, into, unsure);
    const knownPaths = new Set(known.map(({ from }) => from));
    const plan = settlePlan(
      await planFiling({ root, into, layout, classes: { names: allClasses(model) }, naming }, [
        ...candidates,
        ...known,
      ]),
      move,
    );
    plan.staying = [...doubted.filter(({ path }) => !knownPaths.has(path)), ...plan.staying];
    let journalPath: string | undefined;
    let journal: Journal | undefined;
    let finished = new Set<string>();
    const failed = new Map<string, Unfiled>();
    try {
      if (changesTarget)
        finished = await applyFiling(plan, { move, model: basename(modelPath) }, progress, {
          onBegun: (path) => (journalPath = path),
          onFailed: (file) => failed.set(file.path, file),
        });
    } finally {
      // What was done is printed even if the filing stopped halfway.
      journal = journalPath === undefined ? undefined : readJournal(journalPath);
      const done = journal?.steps.filter(isFiled) ?? [];
      const planned = new Map(plan.steps.map((step) => [step.from, step]));
      printSteps(apply ? done.map((step) => ({ ...planned.get(step.from), ...step })) : plan.steps, json);
    }
    plan.staying = plan.staying.filter(({ path }) => !finished.has(path));
    if (register)
      await writeRegister(
        { ...plan, staying: [...plan.staying, ...failed.values()] },
        journal,
        register,
        options,
      );
    for (const { path, detail } of failed.values())
      warn(`${readable(path)} could not be filed (${detail}), and stays.`);
    const unplanned = plan.staying.filter(({ reason }) => reason === 'failed');
    for (const { path } of unplanned)
      warn(`${readable(path)} stays, because it or its class’s folder cannot be opened.`);
    if (failed.size || (apply && unplanned.length)) process.exitCode = 1;
    if (json) return;
    if (finished.size)
      print(
        `Finished moving ${counted(finished.size, 'file')} that an earlier filing had left in both places.`,
      );
    print(describeFiling(plan, journal, options));
  }

  // Planning under the lock makes a second filing wait, and then see what the first has done.
  await (changesTarget ? withTargetLock(into, progress.signal, planAndApply) : planAndApply());
}

/** It lists every filing into the target, so that writing it again loses none. */
async function writeRegister(
  { into, staying }: Plan,
  journal: Journal | undefined,
  { format, write }: Output<SpreadsheetFormat>,
  { apply, registerLanguage }: FileOptions,
): Promise<void> {
  const { rows, lost } = apply ? await readRegister(into) : { rows: [], lost: [] };
  if (!rows.length && !lost.length && !journal) return warn('Nothing was filed, so no register was written.');
  const bytes = registerLanguage
    ? officeRegister(rows, [...staying, ...lost], format, registerLanguage)
    : plainRegister(rows, format);
  await write(await bytes);
}

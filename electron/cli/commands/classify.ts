import type { Language } from '../../../shared/calls';
import { SPREADSHEET_FORMATS, STATUSES } from '../../../shared/documents';
import { MIN_ESTIMATED } from '../../../shared/estimate';
import { GuileiError } from '../../../shared/errors';
import { shownClass } from '../../../shared/classes/class-paths';
import { joinLabels } from '../../../shared/classes/label-sets';
import { fileKindOf } from '../../../shared/rules/kinds';
import { reasonInWords } from '../../../shared/rules/rules';
import { Classifier } from '../../learn/classifier';
import { allClasses } from '../../learn/model';
import type { Entry } from '../../readers/entry';
import { isByModel, type Outcome, type Wanted } from '../../service/classifying/classifying';
import { entrySet, type DocumentSet } from '../../service/documents/document-set';
import { withOtherLabels } from '../../service/export/result';
import type * as Exporting from '../../service/export/results';
import type { Progress } from '../../service/jobs/progress';
import { readModel } from '../../store/files/model-file';
import type { Engine } from '../engine';
import { listAll } from '../listing';
import type { CommonOptions } from '../options';
import { planOutput } from '../output';
import { percent, placeOf, print, printJson, table, writeOut } from '../print';
import { withPicturesRead } from '../reading';
import { describeEstimate, describeExplanation } from '../explanations';
import { classifyChecked, type SpotCheckOptions } from '../spot-check';

export interface ClassifyOptions extends CommonOptions, SpotCheckOptions {
  precision: number;
  explain?: boolean;
  examples?: string;
  out?: string;
  countBy?: string;
  language: Language;
}

const LINES_AT_ONCE = 1000;

type Result = Outcome & { path: string; sheet?: string; row?: number };

const STANDARD_INPUT = '-';

/** Loaded only when it is needed: for one file, loading is most of the time. */
const exporting = (): Promise<typeof Exporting> => import('../../service/export/results');

export function classify(
  engine: Engine,
  modelPath: string,
  paths: string[],
  options: ClassifyOptions,
): Promise<void> {
  if (!paths.includes(STANDARD_INPUT)) return classifyPaths(engine, modelPath, paths, options);
  if (paths.length > 1 || options.out !== undefined || options.spotCheck !== undefined)
    throw new GuileiError('stream-alone');
  return classifyInput(engine, modelPath, options);
}

async function classifyInput(
  { workers, progress, list }: Engine,
  modelPath: string,
  options: ClassifyOptions,
): Promise<void> {
  const classifier = new Classifier(await readModel(modelPath));
  const examples = await listExamples(list, classifier, options);
  const findSimilar = examples && (await similarFinder(entrySet(workers, examples), classifier, progress));
  const { classifyStream } = await import('../stream');
  await classifyStream(classifier, { ...options, findSimilar }, workers.pack?.encoder, (row, id, outcome) => {
    const result = { path: STANDARD_INPUT, row, ...outcome };
    if (!options.json) return print(describeAtLength(result, Boolean(options.explain || examples)));
    const json = JSON.stringify(result);
    writeOut(`${id === undefined ? json : `{"id":${id},${json.slice(1)}`}\n`);
  });
}

async function classifyPaths(
  engine: Engine,
  modelPath: string,
  paths: string[],
  options: ClassifyOptions,
): Promise<void> {
  const { workers, progress, list, choice } = engine;
  let listed: Entry[] | undefined;
  const listing = listAll(list, paths).then((found) => (listed = found));
  async function load(): Promise<Classifier> {
    const model = await readModel(modelPath);
    // One document needs one thread.
    if (listed?.length !== 1) workers.prepare(model.recipe.terms);
    return new Classifier(model);
  }
  const [classifier, found] = await Promise.all([load(), listing]);
  const { rules } = classifier.model;
  const entries = withPicturesRead(found, rules);
  const examples = await listExamples(list, classifier, options);
  const out = await planOutput(options.out, SPREADSHEET_FORMATS, entries.concat(examples ?? []), options);
  if (options.countBy !== undefined) (await exporting()).checkCounts(entries, out?.format);

  const findSimilar = examples && (await similarFinder(entrySet(workers, examples), classifier, progress));
  const batch = await classifyChecked(engine, classifier, entries, { ...options, findSimilar, rules });
  const results = batch.results.map(([{ path, sheet, row }, outcome]): Result => ({
    path,
    sheet,
    row,
    ...outcome,
  }));
  const hasEstimate = results.filter(isByModel).length >= MIN_ESTIMATED;
  if (options.json)
    for (let at = 0; at < results.length; at += LINES_AT_ONCE)
      printJson(...results.slice(at, at + LINES_AT_ONCE));
  if (out) {
    const { exportResults } = await exporting();
    const how = {
      language: options.language,
      countBy: options.countBy,
      classes: allClasses(classifier.model),
      estimate: out.format === 'xlsx' && hasEstimate ? batch.estimate() : undefined,
    };
    await out.write(
      await exportResults(workers, results.map(withOtherLabels), choice, out.format, progress.signal, how),
    );
  }
  if (options.json) return;

  if (options.explain || examples) {
    for (const result of results) print(describeAtLength(result, true));
  } else if (!out) {
    print(`${table([['Status', 'Class', 'Confidence', 'Document'], ...results.map(describe)], [0, 1, 3])}\n`);
  }
  const counts = STATUSES.map(
    (status) => `${results.filter((result) => result.status === status).length} ${status}`,
  );
  print(`${counts.join(', ')}.${out ? ` Wrote ${options.out}.` : ''}`);
  if (hasEstimate) print(describeEstimate(batch.estimate()));
}

/** A program or a video is called so. An unread picture may be a scan, and keeps its reason. */
const kindOf = ({ path, status, reason }: Result): string | undefined =>
  status === 'unreadable' && reason === 'unsupported' ? fileKindOf(path, reason) : undefined;

function describe(result: Result): string[] {
  if (result.status === 'unreadable') {
    const guess = result.guess ? `; by name only, ${result.guess.label}` : '';
    return [result.status, `(${kindOf(result) ?? result.reason}${guess})`, '', placeOf(result)];
  }
  if (result.decidedBy === 'rule')
    return [
      result.status,
      result.top.map(({ label }) => shownClass(label)).join(' or '),
      'by rule',
      placeOf(result),
    ];
  const remark = result.branch
    ? ` (sure of ${result.branch.label})`
    : result.reason === 'unfamiliar'
      ? ' (unfamiliar)'
      : '';
  return [result.status + remark, joinLabels(result.labels), percent(result.confidence), placeOf(result)];
}

function describeAtLength(result: Result, isExplained: boolean): string {
  const line = describe(result).join('  ');
  if (!isExplained) return line;
  if (result.status === 'unreadable') return `${line}\n`;
  return `${line}\n${result.decidedBy === 'rule' ? `    ${reasonInWords(result.rules)}` : describeExplanation(result)}\n`;
}

async function listExamples(
  list: Engine['list'],
  { model }: Classifier,
  { examples }: ClassifyOptions,
): Promise<Entry[] | undefined> {
  return examples === undefined ? undefined : (await list(examples, true, model.classes)).entries;
}

async function similarFinder(
  examples: DocumentSet,
  classifier: Classifier,
  progress: Progress,
): Promise<Wanted['findSimilar']> {
  const { indexExamples } = await import('../../service/classifying/examples');
  const find = await indexExamples(examples, classifier, progress);
  return (...own) =>
    find(...own).map(({ document: { path, sheet, row, label, otherLabels }, similarity }) => ({
      name: path,
      sheet,
      row: row ?? null,
      label,
      otherLabels,
      similarity,
    }));
}

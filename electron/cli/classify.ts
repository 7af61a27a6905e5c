import { STATUSES } from '../../shared/documents';
import { createAssurer } from '../learn/assurance';
import { Classifier } from '../learn/classifier';
import { listSource } from '../readers/source';
import { classifyEntries, type Outcome, type Wanted } from '../service/classifying';
import { indexExamples } from '../service/examples';
import { isLabelled, type Labelled } from '../service/labelled';
import type { Progress } from '../service/progress';
import type { TextPool } from '../service/reading';
import { resultRows } from '../service/spreadsheet';
import { readModel } from '../store/model-file';
import { withEngine } from './engine';
import { columnChoice, type CommonOptions } from './options';
import { spreadsheetOutput } from './output';
import { percent, placeOf, print, printJson, table, warn } from './print';
import { describeAssurance, describeReasons } from './reasons';

export interface ClassifyOptions extends CommonOptions {
  precision: number;
  explain?: boolean;
  examples?: string;
  out?: string;
}

type Result = Outcome & { path: string; row?: number };

export async function classify(modelPath: string, paths: string[], options: ClassifyOptions): Promise<void> {
  const model = await readModel(modelPath);
  const entries = paths.flatMap((path) => listSource(path, columnChoice(options, false)).entries);
  const examples =
    options.examples && listSource(options.examples, columnChoice(options, true)).entries.filter(isLabelled);
  const write =
    options.out === undefined ? undefined : spreadsheetOutput(options.out, [...entries, ...(examples || [])]);

  const results: Result[] = [];
  await withEngine(options, async (text, progress) => {
    const classifier = new Classifier(model);
    const findSimilar = examples ? await similarFinder(text, classifier, examples, progress) : undefined;
    for await (const batch of classifyEntries(
      text,
      classifier,
      entries,
      { ...options, findSimilar },
      progress,
    )) {
      const lines = batch.map(([{ path, row }, outcome]) => ({ path, row, ...outcome }));
      if (options.json) printJson(...lines);
      results.push(...lines);
    }
  });
  await write?.(resultRows(results));
  const assurance = createAssurer(model.heldOut)(options.precision);
  if (assurance.obstacle) warn(describeAssurance(assurance));
  if (options.json) return;

  if (options.explain || examples) {
    for (const result of results)
      print(
        `${describe(result).join('  ')}\n${result.status === 'unreadable' ? '' : `${describeReasons(result)}\n`}`,
      );
  } else if (!write) {
    print(`${table([['Status', 'Class', 'Confidence', 'Document'], ...results.map(describe)], [0, 1, 3])}\n`);
  }
  const counts = STATUSES.map(
    (status) => `${results.filter((result) => result.status === status).length} ${status}`,
  );
  print(`${counts.join(', ')}.${write ? ` Wrote ${options.out}.` : ''}`);
}

function describe(result: Result): string[] {
  return result.status === 'unreadable'
    ? [result.status, `(${result.reason})`, '', placeOf(result)]
    : [
        result.reason === 'unfamiliar' ? 'unsure (unfamiliar)' : result.status,
        result.label,
        percent(result.confidence),
        placeOf(result),
      ];
}

async function similarFinder(
  text: TextPool,
  classifier: Classifier,
  examples: Labelled[],
  progress: Progress,
): Promise<Wanted['findSimilar']> {
  const find = await indexExamples(text, classifier, examples, progress);
  return (x) =>
    find(x).map(({ document, similarity }) => {
      const { path, row, label } = examples[document]!;
      return { name: path, row: row ?? null, label, similarity };
    });
}

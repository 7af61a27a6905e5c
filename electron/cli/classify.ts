import { STATUSES } from '../../shared/documents';
import { listSource } from '../readers/source';
import { classifyEntries, type Outcome } from '../service/classifying';
import { resultRows } from '../service/spreadsheet';
import { readModel } from '../store/model-file';
import { withEngine } from './engine';
import { columnChoice, type CommonOptions } from './options';
import { spreadsheetOutput } from './output';
import { percent, placeOf, print, printJson, table } from './print';

export interface ClassifyOptions extends CommonOptions {
  precision: number;
  explain?: boolean;
  out?: string;
}

type Result = Outcome & { path: string; row?: number };

export async function classify(modelPath: string, paths: string[], options: ClassifyOptions): Promise<void> {
  const model = await readModel(modelPath);
  const entries = paths.flatMap((path) => listSource(path, columnChoice(options, false)).entries);
  const write = options.out === undefined ? undefined : spreadsheetOutput(options.out, entries);

  const results: Result[] = [];
  await withEngine(options, async (text, progress) => {
    for await (const batch of classifyEntries(text, model, entries, options, progress)) {
      const lines = batch.map(([{ path, row }, outcome]) => ({ path, row, ...outcome }));
      if (options.json) printJson(...lines);
      results.push(...lines);
    }
  });
  await write?.(resultRows(results));
  if (options.json) return;

  if (options.explain) for (const result of results) print(explain(result));
  else if (!write)
    print(`${table([['Status', 'Class', 'Confidence', 'Document'], ...results.map(describe)], [0, 1, 3])}\n`);
  const counts = STATUSES.map(
    (status) => `${results.filter((result) => result.status === status).length} ${status}`,
  );
  print(`${counts.join(', ')}.${write ? ` Wrote ${options.out}.` : ''}`);
}

function describe(result: Result): string[] {
  return result.status === 'unreadable'
    ? [result.status, `(${result.reason})`, '', placeOf(result)]
    : [result.status, result.label, percent(result.confidence), placeOf(result)];
}

function explain(result: Result): string {
  const headline = describe(result).join('  ');
  if (result.status === 'unreadable' || !result.explanation) return `${headline}\n`;
  const figure = (value: number | null): string => value?.toFixed(3) ?? '';
  const { candidates, neighbours } = result.explanation;
  const tables = [
    table([
      ['Candidate', 'Score', 'To centre', 'Threshold'],
      ...candidates.map(({ label, score, centreSimilarity, threshold }) => [
        label,
        ...[score, centreSimilarity, threshold].map(figure),
      ]),
    ]),
    table(
      [
        ['Neighbour', 'Class', 'Similarity'],
        ...neighbours.map(({ name, row, label, similarity }) => [
          placeOf({ path: name, row }),
          label,
          figure(similarity),
        ]),
      ],
      [0, 1],
    ),
  ];
  return `${headline}\n${tables.join('\n').replace(/^/gm, '    ')}\n`;
}

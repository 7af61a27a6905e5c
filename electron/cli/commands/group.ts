import { SPREADSHEET_FORMATS } from '../../../shared/documents';
import { entrySet } from '../../service/documents/document-set';
import { toSpreadsheet } from '../../service/export/spreadsheet';
import { groupDocuments, type Group } from '../../service/grouping/grouping';
import type { Entry } from '../../readers/entry';
import type { Engine } from '../engine';
import { listAll } from '../listing';
import type { CommonOptions } from '../options';
import { planOutput } from '../output';
import { counted, placeOf, print, printJson } from '../print';
import { readScansOnce } from '../reading';
import { warnOfSkipped } from '../unreadable';

export interface GroupOptions extends CommonOptions {
  groups?: number;
  out?: string;
}

const SHOWN_DOCUMENTS = 3;
const SHOWN_CHARACTERS = 40;

export async function group(engine: Engine, paths: string[], options: GroupOptions): Promise<void> {
  const { workers, progress, list } = engine;
  const entries = await listAll(list, paths);
  const out = await planOutput(options.out, SPREADSHEET_FORMATS, entries, options);
  const bounds = options.groups ? { least: options.groups, most: options.groups } : undefined;
  await readScansOnce(engine, entries);
  const { groups, unreadable } = await groupDocuments(entrySet(workers, entries), { bounds }, progress);

  if (out) {
    const header = ['group', 'words', 'rank', 'path', 'row', 'text', 'reason'];
    if (entries.some(({ sheet }) => sheet)) header.push('sheet');
    const rows = groups.flatMap(({ words, documents }, k) =>
      documents.map((entry, i) => [
        k + 1,
        words.join(' '),
        i + 1,
        entry.path,
        entry.row,
        textOf(entry),
        ...(entry.sheet ? [null, entry.sheet] : []),
      ]),
    );
    const left = unreadable.map(({ path, sheet, row, reason }) => [
      null,
      null,
      null,
      path,
      row,
      null,
      reason,
      ...(sheet ? [sheet] : []),
    ]);
    await out.write(await toSpreadsheet([header, ...rows, ...left], out.format));
  }
  warnOfSkipped(unreadable, 0);
  if (options.json) {
    return printJson({
      groups: groups.map(({ words, documents }) => ({
        words,
        documents: documents.map(({ path, sheet, row }) => ({ path, sheet, row })),
      })),
      unreadable,
    });
  }
  groups.forEach((found, k) => print(describe(found, k)));
  const total = counted(entries.length - unreadable.length, 'document');
  print(`${total} in ${counted(groups.length, 'group')}.${out ? ` Wrote ${options.out}.` : ''}`);
}

/** Only of a table's row, which has no name to know it by. */
const textOf = ({ row, content }: Entry): string => (row && content && 'text' in content ? content.text : '');

function describe({ words, documents }: Group<Entry>, k: number): string {
  const lines = documents.slice(0, SHOWN_DOCUMENTS).map((entry) => {
    const opening = [...textOf(entry).replace(/\s+/g, ' ')].slice(0, SHOWN_CHARACTERS).join('');
    return `   ${placeOf(entry)}${opening && `: ${opening}`}\n`;
  });
  return `${k + 1}. ${words.join(', ')} (${counted(documents.length, 'document')})\n${lines.join('')}`;
}

// Runs the readers that a hostile or broken file could hang or crash, in a process that can be killed.
import { toReply } from '../../../shared/errors';
import type { Fields } from '../../../shared/fields';
import type { DrawnPage } from '../../../shared/pages';
import { extract } from '../../readers/extract';
import { listSheets, readClassList } from '../../readers/tables/class-list';
import { previewTable } from '../../readers/tables/preview';
import { listTable } from '../../readers/tables/table';
import { toSpreadsheet } from '../export/spreadsheet';
import { exportTable } from '../export/table';
import { readScans } from './scan-task';
import type { TaskCall, Tasks } from './tasks';

/** Its image codec is loaded only when a page is asked for. */
const drawPage = async (path: string, hash: string | null, number: number): Promise<DrawnPage | null> =>
  (await import('../../readers/pages/page')).drawPage(path, hash, number);

const statedFields = async (path: string): Promise<Fields | null> =>
  (await import('../../readers/stated/stated')).statedFields(path);

const tasks = {
  drawPage,
  statedFields,
  extract,
  readScans,
  listTable,
  previewTable,
  listSheets,
  readClassList,
  exportTable,
  toSpreadsheet,
};
export type ReaderTasks = typeof tasks;

process.on('message', ({ name, args }: TaskCall) => {
  void toReply(() => (tasks as Tasks)[name]!(...(args as never[]))).then((reply) => process.send!(reply));
});
process.on('disconnect', () => process.exit());

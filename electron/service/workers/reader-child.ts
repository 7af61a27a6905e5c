// Runs the readers that a hostile or broken file could hang or crash, in a process that can be killed.
import { toReply } from '../../../shared/errors';
import { extract } from '../../readers/extract';
import { listTable, previewTable } from '../../readers/tables/table';
import { exportTable } from '../export/table';
import type { TaskCall, Tasks } from './tasks';

const tasks = { extract, listTable, previewTable, exportTable };
export type ReaderTasks = typeof tasks;

process.on('message', ({ name, args }: TaskCall) => {
  void toReply(() => (tasks as Tasks)[name]!(...(args as never[]))).then((reply) => process.send!(reply));
});
process.on('disconnect', () => process.exit());

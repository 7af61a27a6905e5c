// Undo for any edit: while it runs, temporary triggers write down the statement that reverses each change of a row.
// That log is kept in memory only. A removed text is thus off the disk at once, and undo ends when the library closes.
import { GuileiError } from '../../../shared/errors';
import type { Edit } from '../../../shared/library';
import { withCopies } from '../documents/copies';
import { isRescannedSince, mendAfterUndo, type Moment } from '../documents/undoing';
import { MAX_FOLLOWED } from './answers';
import type { Library } from './library';

const STEPS = 100;
const TABLES = [
  ...['classes', 'former_names', 'source_classes', 'contents', 'documents', 'labels', 'model_classes'],
  ...['predictions', 'held_out', 'suspects', 'copies', 'document_groups', 'group_members'],
];

function triggersFor(library: Library, table: string): Record<string, string> {
  const columns = library.all<{ name: string; pk: number }>(
    'SELECT name, pk FROM pragma_table_info(?)',
    table,
  );
  const where = (row: string): string =>
    columns
      .flatMap(({ name, pk }) => (pk ? `'${name} = ' || quote(${row}.${name})` : []))
      .join(" || ' AND ' || ");
  const values = columns.map(({ name }) => `quote(old.${name})`).join(" || ',' || ");
  // Only the columns that changed, so that undoing keeps what a rescan has learned since.
  const changes = columns.map(
    ({ name }) => `iif(old.${name} IS new.${name}, NULL, '${name} = ' || quote(old.${name}))`,
  );
  return {
    INSERT: `'DELETE FROM ${table} WHERE ' || ${where('new')}`,
    UPDATE: `'UPDATE ${table} SET ' || nullif(concat_ws(',', ${changes.join()}), '') || ' WHERE ' || ${where('new')}`,
    DELETE: `'INSERT OR IGNORE INTO ${table} VALUES (' || ${values} || ')'`,
  };
}

interface Step extends Moment {
  edit: Edit;
  /** Its statements are those after this one in the log. */
  after: number;
  /** The documents that it may have changed, if they are known and few. */
  touched?: number[];
}

export class History {
  private readonly steps: Step[] = [];
  private readonly listen: string;
  private readonly stopListening: string;

  constructor(private readonly library: Library) {
    library.exec('CREATE TEMP TABLE undo_log (id INTEGER PRIMARY KEY, sql TEXT)');
    const triggers = TABLES.flatMap((table) =>
      Object.entries(triggersFor(library, table)).map(([verb, sql]) => ({
        name: `undo_${table}_${verb}`,
        body: `AFTER ${verb} ON ${table} BEGIN INSERT INTO undo_log (sql) VALUES (${sql}); END`,
      })),
    );
    this.listen = triggers.map(({ name, body }) => `CREATE TEMP TRIGGER ${name} ${body};`).join('');
    this.stopListening = triggers.map(({ name }) => `DROP TRIGGER ${name};`).join('');
  }

  /** What `undo` would take back. */
  get last(): Edit | null {
    return this.steps.at(-1)?.edit ?? null;
  }

  /**
   * Runs the work as one transaction and one step. Give `ids` if it changes no documents but those and their copies:
   * the window's counts and lists then need not be made afresh.
   */
  record<T>(edit: Edit, work: () => T, ids?: number[]): T {
    const { library, steps } = this;
    const step = {
      edit,
      after: library.number('SELECT coalesce(max(id), 0) FROM undo_log'),
      at: Date.now(),
      lastDocument: library.number('SELECT coalesce(max(id), 0) FROM documents'),
      // Whether a document is in the library depends on its copies' labels, so the copies' own copies count too.
      touched: ids && ids.length <= MAX_FOLLOWED ? withCopies(library, withCopies(library, ids)) : undefined,
    };
    return library.answers.during(step.touched, () => {
      const result = library.transaction(() => {
        library.exec(this.listen);
        const result = work();
        library.exec(this.stopListening);
        return result;
      });
      steps.push(step);
      steps.splice(0, steps.length - STEPS);
      library.run('DELETE FROM undo_log WHERE id <= ?', steps[0]!.after);
      return result;
    });
  }

  /** The last edit of that kind, and all before it, can no longer be undone. */
  forget(edit: Edit): void {
    this.steps.splice(0, this.steps.findLastIndex((step) => step.edit === edit) + 1);
  }

  undo(): void {
    const { library } = this;
    const step = this.steps.pop();
    if (step)
      library.answers.during(isRescannedSince(library, step) ? undefined : step.touched, () =>
        this.revert(step),
      );
  }

  private revert(step: Step): void {
    const { library } = this;
    const statements = library.all<{ sql: string }>(
      'SELECT sql FROM undo_log WHERE id > ? AND sql IS NOT NULL ORDER BY id DESC',
      step.after,
    );
    library.run('DELETE FROM undo_log WHERE id > ?', step.after);
    try {
      library.transaction(() => {
        library.exec('PRAGMA defer_foreign_keys = ON');
        for (const { sql } of statements) library.exec(sql);
        mendAfterUndo(library, step);
      });
    } catch {
      throw new GuileiError('cannot-undo');
    }
  }
}

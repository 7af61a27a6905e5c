// Undo for any edit: while it runs, temporary triggers write down the statement that reverses each change of a row.
// That log is kept in memory only. A removed text is thus off the disk at once, and undo ends when the library closes.
import { GuileiError } from '../../../shared/errors';
import type { Edit } from '../../../shared/library';
import { knownClasses } from '../documents/classes';
import { withCopies } from '../documents/copies';
import { isRescannedSince, mendAfterUndo, type Moment } from '../documents/undoing';
import type { Steps } from '../steps';
import { MAX_FOLLOWED } from './answers';
import type { Library } from './library';
import type { Table } from './schema';

const STEPS = 100;
const CLASS_EDITS: Edit[] = ['create', 'rename', 'move', 'merge', 'delete'];
/** Undo covers every table but these, which are caches, or are kept true by triggers or by background work. */
const NOT_UNDONE = [
  'counts',
  'key_terms',
  'vectors',
  'unindexed',
  'fields',
  'given_names',
  'learned_labels',
  'rule_matches',
  'preferences',
  'unattended_inboxes',
  'arrivals',
  'past_steps',
];

/** The SQL that makes these temporary triggers, and the SQL that drops them. */
function temporary(triggers: [name: string, body: string][]): { create: string; drop: string } {
  return {
    create: triggers.map(([name, body]) => `CREATE TEMP TRIGGER ${name} ${body};`).join(''),
    drop: triggers.map(([name]) => `DROP TRIGGER ${name};`).join(''),
  };
}

/** For each kind of change to a row, the SQL that writes the statement which reverses it. */
function reversalsFor({ name: table, columns: declared }: Table): Record<string, string> {
  const hasKey = declared.some(({ pk }) => pk);
  const columns = hasKey ? declared : [{ name: 'rowid', pk: 1 }, ...declared];
  const into = hasKey ? table : `${table} (${columns.map(({ name }) => name).join()})`;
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
    DELETE: `'INSERT OR IGNORE INTO ${into} VALUES (' || ${values} || ')'`,
  };
}

/** One transaction of an edit. */
interface Part {
  /** Its statements in the log are those after the first of these, up to the second. */
  after: number;
  upTo: number;
  /** The documents that it may have changed, if they are known and few. */
  touched?: number[];
}

interface Step extends Moment {
  edit: Edit;
  parts: Part[];
  /** Of a rescan. */
  sourceId?: number;
}

type Recorder = <T>(work: () => T, ids?: number[]) => T;

export class History {
  private readonly steps: Step[] = [];
  private readonly logging: ReturnType<typeof temporary>;
  /** Keeps undo from restoring a row whose owner has gone since, such as a prediction of a deleted model. */
  private readonly skippingOrphans: ReturnType<typeof temporary>;

  constructor(private readonly library: Library) {
    library.exec('CREATE TEMP TABLE undo_log (id INTEGER PRIMARY KEY, sql TEXT)');
    const tables = library.tables.filter(({ name, isVirtual }) => !isVirtual && !NOT_UNDONE.includes(name));
    this.logging = temporary(
      tables.flatMap((table) =>
        Object.entries(reversalsFor(table)).map(([verb, sql]): [string, string] => [
          `undo_${table.name}_${verb}`,
          `AFTER ${verb} ON ${table.name} BEGIN INSERT INTO undo_log (sql) VALUES (${sql}); END`,
        ]),
      ),
    );
    this.skippingOrphans = temporary(
      tables.flatMap(({ name, owners }) =>
        owners.map((owner, n): [string, string] => [
          `orphan_${name}_${n}`,
          `BEFORE INSERT ON ${name} WHEN ${owner.isGone} BEGIN SELECT RAISE(IGNORE); END`,
        ]),
      ),
    );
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
    return this.recorder(edit)(work, ids);
  }

  /** For an edit that writes in many transactions. They are one step, unless another edit comes between them. */
  recorder(edit: Edit, sourceId?: number): Recorder {
    const { library, steps } = this;
    const lastLogged = (): number => library.number('SELECT coalesce(max(id), 0) FROM undo_log');
    let own: Step | undefined;
    return (work, ids) => {
      const [at, after] = [Date.now(), lastLogged()];
      const lastDocument = library.number('SELECT coalesce(max(id), 0) FROM documents');
      const touched = ids && ids.length <= MAX_FOLLOWED ? withCopies(library, ids) : undefined;
      return library.answers.during(touched, () => {
        const result = library.transaction(() => {
          library.exec(this.logging.create);
          const result = work();
          library.exec(this.logging.drop);
          return result;
        });
        if (!own || own !== steps.at(-1)) steps.push((own = { edit, at, lastDocument, sourceId, parts: [] }));
        own.parts.push({ after, upTo: lastLogged(), touched });
        steps.splice(0, steps.length - STEPS);
        library.run('DELETE FROM undo_log WHERE id <= ?', steps[0]!.parts[0]!.after);
        return result;
      });
    };
  }

  /** The last edit of that kind, and all before it, can no longer be undone. */
  forget(edit: Edit, sourceId?: number): void {
    this.steps.splice(
      0,
      this.steps.findLastIndex((step) => step.edit === edit && step.sourceId === sourceId) + 1,
    );
  }

  /**
   * Takes the last edit back a part at a time. False if nothing of it was left to take back, as when its class or documents
   * have gone since.
   */
  *undoing(): Steps<boolean> {
    const { library, steps } = this;
    const step = steps.at(-1);
    if (!step) return false;
    const before = knownClasses(library).sort().join('\n');
    let rows = 0;
    try {
      for (let left = step.parts.length; left;) {
        const last = step.parts[left - 1]!;
        // What a rescan has built on the edit can only be mended once all of it is taken back.
        const isWhole = isRescannedSince(library, step);
        const part: Part = isWhole ? { after: step.parts[0]!.after, upTo: last.upTo } : last;
        rows += library.answers.during(part.touched, () => this.revert(step, part));
        left = isWhole ? 0 : left - 1;
        if (left) yield;
      }
    } finally {
      if (steps.includes(step)) steps.splice(steps.indexOf(step), 1);
    }
    return CLASS_EDITS.includes(step.edit) ? knownClasses(library).sort().join('\n') !== before : rows > 0;
  }

  /** Returns the number of rows that it changed. */
  private revert(step: Step, { after, upTo }: Part): number {
    const { library } = this;
    const statements = library.all<{ sql: string }>(
      'SELECT sql FROM undo_log WHERE id > ? AND id <= ? AND sql IS NOT NULL ORDER BY id DESC',
      ...[after, upTo],
    );
    library.run('DELETE FROM undo_log WHERE id > ? AND id <= ?', after, upTo);
    try {
      return library.transaction(() => {
        library.exec(`PRAGMA defer_foreign_keys = ON; ${this.skippingOrphans.create}`);
        const before = library.writes.own;
        for (const { sql } of statements) library.exec(sql);
        const rows = library.writes.own - before;
        library.exec(this.skippingOrphans.drop);
        mendAfterUndo(library, step);
        return rows;
      });
    } catch {
      throw new GuileiError('cannot-undo');
    }
  }
}

import { mkdirSync } from 'node:fs';
import { dirname } from 'node:path';
import {
  backup,
  constants,
  DatabaseSync,
  type DatabaseSyncInstance,
  type StatementSyncInstance,
} from '@photostructure/sqlite';
import { classKey } from '../../../shared/classes/class-paths';
import { GuileiError } from '../../../shared/errors';
import { kindForRule } from '../../../shared/rules/kinds';
import { collectGarbage } from '../garbage';
import { Answers, type Writes } from './answers';
import { lockLibrary } from './library-lock';
import { listedBy } from './listed-by';
import { plainName } from './plain-name';
import { MIGRATIONS } from './migrations';
import { listTables, type Table } from './schema';
import { SQLITE_BUSY } from '../files/lock';
import { tryTo, writeError } from '../files/write-file';

export type Value = string | number | Uint8Array | null;

/** "GLEI", in the file's header. */
const APPLICATION_ID = 0x474c4549;
const INSERTED_AT_ONCE = [100, 10, 1];
/** The size of the write-ahead log at which it is folded in. The usual is SQLite's own. */
const CHECKPOINT_PAGES = { usual: 1000, bulk: 8000 };
const SQLITE_IO_ERROR = 10;
const SQLITE_CORRUPT = 11;
const SQLITE_FULL = 13;
const SQLITE_NOT_A_DATABASE = 26;

/** For the migrations, which fill in columns by them. */
const FUNCTIONS: Record<string, (text: string) => string> = {
  searched_name: (path) => listedBy({ path })[0],
  sorted_name: (path) => listedBy({ path })[1],
  file_type: (path) => listedBy({ path })[2],
  plain_name: plainName,
  class_key: classKey,
};

/** Words the failures that come from outside: another program's lock, and a full or lost disk. */
function explained(path: string, error: unknown): unknown {
  // The lowest byte of an extended code is its kind.
  const kind = ((error as { errcode?: number }).errcode ?? 0) & 0xff;
  if (kind === SQLITE_BUSY) return new GuileiError('library-in-use', { path });
  return kind === SQLITE_FULL || kind === SQLITE_IO_ERROR ? writeError(path, error) : error;
}

/** An open library: one SQLite file, and a folder of models beside it. The SQL is in the modules that use it. */
export class Library {
  readonly modelFolder: string;
  readonly answers = new Answers(this);
  readonly tables: Table[];
  private readonly db: DatabaseSyncInstance;
  private readonly statements = new Map<string, StatementSyncInstance>();
  private unlock?: () => void;

  /**
   * Opens the file, creating it if it is absent, and brings it up to the current format. One that `mayBeShared`, on a
   * network drive or in a synced folder, gets no write-ahead log: that is safe only on a disk of this machine alone.
   */
  constructor(
    readonly path: string,
    { migrations = MIGRATIONS, mayBeShared = false } = {},
  ) {
    this.modelFolder = `${path}.models`;
    try {
      mkdirSync(dirname(path), { recursive: true });
      this.db = new DatabaseSync(path, { timeout: 5000 });
    } catch (error) {
      throw writeError(path, error);
    }
    try {
      for (const [name, compute] of Object.entries(FUNCTIONS))
        this.db.function(name, { deterministic: true }, compute);
      this.define('kind_for_rule', kindForRule);
      this.db.function('drop_readers_of', (table: string) => this.answers.dropReadersOf(table));
      this.migrate(migrations, mayBeShared);
      this.tables = listTables(this);
    } catch (cause) {
      this.release();
      const error = explained(path, cause);
      if (error instanceof GuileiError) throw error;
      const { errcode } = error as { errcode?: number };
      const isForeign = errcode === SQLITE_CORRUPT || errcode === SQLITE_NOT_A_DATABASE;
      throw isForeign ? new GuileiError('not-a-library', { path }) : writeError(path, error);
    }
  }

  all<Row>(sql: string, ...values: Value[]): Row[] {
    return this.prepared(sql).all(...values) as Row[];
  }

  get<Row>(sql: string, ...values: Value[]): Row | undefined {
    return this.prepared(sql).get(...values) as Row | undefined;
  }

  /** The first column of the first row, for a query that always has one. */
  number(sql: string, ...values: Value[]): number {
    return Object.values(this.get<Record<string, number>>(sql, ...values)!)[0]!;
  }

  /** The column `id` of each row. One JSON value crosses into JavaScript many times faster than a row for each. */
  ids(sql: string, ...values: Value[]): number[] {
    return this.json(`SELECT json_group_array(id) AS json FROM (${sql})`, values);
  }

  /** As `all`, but quick for many rows in the same way. `columns` gives the SQL for each property. */
  objects<Row>(columns: Record<keyof Row, string>, from: string, ...values: Value[]): Row[] {
    const pairs = Object.entries<string>(columns).map(([name, sql]) => `'${name}', ${sql}`);
    return this.json(`SELECT json_group_array(json_object(${pairs.join()})) AS json FROM ${from}`, values);
  }

  /** Returns the id of the new row. */
  insert(sql: string, ...values: Value[]): number {
    return Number(this.writing(() => this.prepared(sql).run(...values)).lastInsertRowid);
  }

  /**
   * Inserts rows `into` a table and its columns, and returns their ids, if it has ids. SQLite copies each page that a
   * statement touches, in case it must undo it; so many rows in one statement cost half as much as one by one.
   */
  insertAll(into: string, rows: Value[][]): number[] {
    const ids: number[] = [];
    const places = `(${rows[0]?.map(() => '?').join()})`;
    while (ids.length < rows.length) {
      // Only a few sizes are used, so that few statements are prepared.
      const size = INSERTED_AT_ONCE.find((most) => most <= rows.length - ids.length)!;
      const values = ([] as Value[]).concat(...rows.slice(ids.length, ids.length + size));
      const last = this.insert(`INSERT INTO ${into} VALUES ${Array(size).fill(places).join()}`, ...values);
      for (let id = last - size + 1; id <= last; id++) ids.push(id);
    }
    return ids;
  }

  /** Returns the number of rows changed. */
  run(sql: string, ...values: Value[]): number {
    return this.writing(() => this.prepared(sql).run(...values)).changes;
  }

  /** For statements that are run once. */
  exec(sql: string): void {
    this.writing(() => this.db.exec(sql));
  }

  get writes(): Writes {
    return { own: this.number('SELECT total_changes()'), others: this.number('PRAGMA data_version') };
  }

  get isInTransaction(): boolean {
    return this.db.isTransaction;
  }

  /** Makes a function callable from SQL, for as long as the library is open. */
  define(name: string, compute: (...values: never[]) => Value): void {
    this.db.function(name, compute as (...values: unknown[]) => Value);
  }

  /** Runs the work, and also returns the tables that its statements read. */
  noteTablesRead<T>(work: () => T): [T, Set<string>] {
    const read = new Set<string>();
    // Setting an authorizer makes SQLite compile each statement again, and ask about every column that it reads.
    this.db.setAuthorizer((action, table) => {
      if (action === constants.SQLITE_READ) read.add(table!);
      return constants.SQLITE_OK;
    });
    try {
      return [work(), read];
    } finally {
      this.db.setAuthorizer(null);
    }
  }

  async copyTo(path: string): Promise<void> {
    await backup(this.db, path, { rate: 2000 });
  }

  /** Inside another transaction, it is part of that one. */
  transaction<T>(work: () => T): T {
    if (this.db.isTransaction) return work();
    this.exec('BEGIN IMMEDIATE');
    try {
      const result = work();
      this.exec('COMMIT');
      return result;
    } finally {
      if (this.db.isTransaction) this.db.exec('ROLLBACK');
    }
  }

  /** Runs the work, and takes back all that it wrote. */
  rehearse<T>(work: () => T): T {
    this.exec('BEGIN IMMEDIATE');
    try {
      return work();
    } finally {
      if (this.db.isTransaction) this.db.exec('ROLLBACK');
    }
  }

  /**
   * One of a series that writes the same pages of an index again and again, as an import does. Each checkpoint would
   * copy those, so checkpoints are put off. At other times they are small, since the window's calls wait for them.
   */
  bulkTransaction<T>(work: () => T): T {
    this.db.exec(`PRAGMA wal_autocheckpoint = ${CHECKPOINT_PAGES.bulk}`);
    try {
      return this.transaction(work);
    } finally {
      this.db.exec(`PRAGMA wal_autocheckpoint = ${CHECKPOINT_PAGES.usual}`);
    }
  }

  /** The system has the file back by the next turn of the event loop. */
  close(): void {
    // With its log folded in, a closed library is one whole file. That fails, harmlessly, if it has been opened again.
    tryTo(() =>
      this.db.exec('PRAGMA busy_timeout = 0; PRAGMA wal_checkpoint(TRUNCATE); PRAGMA journal_mode = DELETE'),
    );
    this.release();
  }

  private release(): void {
    this.db.close();
    // The binding keeps the file open while any statement exists, and only the collector can end one.
    this.statements.clear();
    collectGarbage();
    this.unlock?.();
  }

  private writing<T>(work: () => T): T {
    try {
      return work();
    } catch (error) {
      throw explained(this.path, error);
    }
  }

  private json<T>(sql: string, values: Value[]): T {
    return JSON.parse(this.get<{ json: string }>(sql, ...values)!.json) as T;
  }

  private prepared(sql: string): StatementSyncInstance {
    if (!this.statements.has(sql)) this.statements.set(sql, this.db.prepare(sql));
    return this.statements.get(sql)!;
  }

  private migrate(migrations: string[], mayBeShared: boolean): void {
    const { path } = this;
    const isBlank = this.number('SELECT count(*) FROM sqlite_schema') === 0;
    if (!isBlank && this.number('PRAGMA application_id') !== APPLICATION_ID)
      throw new GuileiError('not-a-library', { path });
    this.unlock = lockLibrary(path);
    const version = this.number('PRAGMA user_version');
    if (version > migrations.length) throw new GuileiError('library-newer', { path, version });

    // secure_delete and temp_store: text that the user removes lingers neither in free pages nor in the undo log.
    // recursive_triggers: a row that INSERT OR REPLACE deletes is seen by the undo log too.
    // Foreign keys are off while migrating, or rebuilding a table would delete the rows that refer to it.
    this.db.exec(`
      PRAGMA journal_mode = ${mayBeShared ? 'DELETE' : 'WAL'}; PRAGMA synchronous = ${mayBeShared ? 'FULL' : 'NORMAL'};
      PRAGMA foreign_keys = OFF; PRAGMA recursive_triggers = ON;
      PRAGMA secure_delete = ON; PRAGMA temp_store = MEMORY; PRAGMA cache_size = -64000`);
    migrations.slice(version).forEach((sql, step) => {
      this.transaction(() =>
        this.db.exec(
          `${sql}; PRAGMA application_id = ${APPLICATION_ID}; PRAGMA user_version = ${version + step + 1}`,
        ),
      );
    });
    this.db.exec('PRAGMA foreign_keys = ON');
  }
}

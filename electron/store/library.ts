import { mkdirSync } from 'node:fs';
import { dirname } from 'node:path';
import { DatabaseSync, type DatabaseSyncInstance, type StatementSyncInstance } from '@photostructure/sqlite';
import { GuileiError } from '../../shared/errors';
import { MIGRATIONS } from './migrations';
import { writeError } from './write-file';

export type Value = string | number | null;

/** "GLEI", in the file's header. */
const APPLICATION_ID = 0x474c4549;
const SQLITE_CORRUPT = 11;
const SQLITE_NOT_A_DATABASE = 26;

/** An open library: one SQLite file, and a folder of models beside it. Queries live in one module for each table. */
export class Library {
  readonly modelFolder: string;
  private readonly db: DatabaseSyncInstance;
  private readonly statements = new Map<string, StatementSyncInstance>();

  /** Opens the file, creating it if it is absent, and brings it up to the current format. */
  constructor(
    readonly path: string,
    migrations = MIGRATIONS,
  ) {
    this.modelFolder = `${path}.models`;
    try {
      mkdirSync(dirname(path), { recursive: true });
      this.db = new DatabaseSync(path, { timeout: 5000 });
    } catch (error) {
      throw writeError(path, error);
    }
    try {
      this.migrate(migrations);
    } catch (error) {
      this.close();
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

  run(sql: string, ...values: Value[]): void {
    this.prepared(sql).run(...values);
  }

  transaction<T>(work: () => T): T {
    this.db.exec('BEGIN IMMEDIATE');
    try {
      const result = work();
      this.db.exec('COMMIT');
      return result;
    } finally {
      if (this.db.isTransaction) this.db.exec('ROLLBACK');
    }
  }

  close(): void {
    this.db.close();
  }

  private prepared(sql: string): StatementSyncInstance {
    if (!this.statements.has(sql)) this.statements.set(sql, this.db.prepare(sql));
    return this.statements.get(sql)!;
  }

  private migrate(migrations: string[]): void {
    const { path } = this;
    const isBlank = this.number('SELECT count(*) FROM sqlite_schema') === 0;
    if (!isBlank && this.number('PRAGMA application_id') !== APPLICATION_ID)
      throw new GuileiError('not-a-library', { path });
    const version = this.number('PRAGMA user_version');
    if (version > migrations.length) throw new GuileiError('library-newer', { path, version });

    // secure_delete: text that the user removes does not linger in free pages.
    this.db.exec(`
      PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL; PRAGMA foreign_keys = ON;
      PRAGMA secure_delete = ON; PRAGMA cache_size = -32000`);
    migrations.slice(version).forEach((sql, step) => {
      this.transaction(() =>
        this.db.exec(
          `${sql}; PRAGMA application_id = ${APPLICATION_ID}; PRAGMA user_version = ${version + step + 1}`,
        ),
      );
    });
  }
}

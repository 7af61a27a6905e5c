// The library's tables, as SQLite describes them. Undo and the query cache go by this, so a new table needs no listing.

export interface Table {
  name: string;
  /** Its rows are not SQLite's own, as in the search index, so it can have no triggers. */
  isVirtual: boolean;
  columns: { name: string; pk: number }[];
  /** The tables whose rows take this one's with them when deleted. `isGone` is SQL: a `new` row names one that is not there. */
  owners: { name: string; isGone: string }[];
}

const OWNERS = `
  SELECT owner AS name, format('(%s) AND NOT EXISTS (SELECT 1 FROM %s WHERE (%s) = (%s))',
    group_concat(own || ' IS NOT NULL', ' AND '), owner, group_concat(theirs), group_concat(own)) AS isGone
  FROM (SELECT id, "table" AS owner, 'new.' || "from" AS own,
          coalesce("to", (SELECT name FROM pragma_table_info("table") WHERE pk = seq + 1)) AS theirs
        FROM pragma_foreign_key_list(?) WHERE on_delete = 'CASCADE')
  GROUP BY id`;

/** Not a backup's mark, which is dropped once the restored library is open. */
export const listTables = (library: { all<Row>(sql: string, ...values: string[]): Row[] }): Table[] =>
  library
    .all<{ name: string; type: string }>(
      `SELECT name, type FROM pragma_table_list
       WHERE schema = 'main' AND type IN ('table', 'virtual') AND name NOT GLOB 'sqlite_*' AND name <> 'is_backup'`,
    )
    .map(({ name, type }) => ({
      name,
      isVirtual: type === 'virtual',
      columns: library.all('SELECT name, pk FROM pragma_table_info(?)', name),
      owners: library.all(OWNERS, name),
    }));

import * as z from 'zod';

const level = z.int().min(1);

/** What a folder of an added tree is. In a batch, `class` means only an ordinary folder. */
export const FOLDER_ROLES = ['class', 'date', 'inbox', 'unit', 'left-out'] as const;

/** `path` is from the tree's top, with / between the levels. */
const givenRole = z.object({ path: z.string().min(1), role: z.enum(FOLDER_ROLES) });

/** How to read a folder or table. Whatever is left out is guessed, or refused if it is ambiguous. */
export const sourceChoice = z
  .strictObject({
    /** The level of subfolders that names the classes, 1 at the top; or those that make a path, dates left out. */
    classLevel: z.union([level, z.tuple([level, level]), z.literal('all')]),
    /** Branches, by their levels, that are each one class whatever subfolders they have. */
    stopAt: z.array(z.array(z.string())),
    /** Changes to the roles of folders. A library remembers them apart from the choice. */
    roles: z.array(givenRole),
    /** Folders, by their names from the top, that only hold classes, though they lie at the level that names them. */
    parents: z.array(z.array(z.string())),
    /** A workbook's sheets, which are read as one table. The header row and columns are those of the first. */
    sheets: z.array(z.string()).min(1),
    /** Sheets that are left out on purpose. With this, even empty, a sheet that is in neither list joins if it fits. */
    otherSheets: z.array(z.string()),
    /** As a spreadsheet numbers it; 0 for a table with no header. */
    headerRow: z.int().min(0),
    /** A header, or a position such as #2. */
    labelColumn: z.string(),
    /** The columns of the levels under that one, in order. */
    subclassColumns: z.array(z.string()),
    /** What parts several labels in a cell, or KEEP_WHOLE. By default, cells are split where that is clear. */
    labelSeparator: z.string(),
    textColumns: z.array(z.string()).min(1),
    /** Of a folder, only the files with these names. */
    files: z.array(z.string()).min(1),
  })
  .partial();

/** Of a label column in which some cells may hold several labels. */
const splitting = z.object({
  /** The rows that were given several; 0 if the cells were kept whole. */
  rows: z.int(),
  /** The marks that they were split at or, if none was, the commonest that they could be. A list needs none. */
  separators: z.array(z.string()),
});

/** How a table was read. A column is named by its header or, where that is blank or shared, by a position such as #2. */
export interface TableReading {
  /** None for a file that has no sheets. */
  sheets: string[];
  /** The header's last row; 0 where no row is one. */
  headerRow: number;
  labelColumn?: string;
  subclassColumns?: string[];
  splitting?: Splitting;
  textColumns: string[];
  /** The rest, without hidden or empty columns, or the results of an earlier export. */
  otherColumns: string[];
  /** Rows of totals and notes, which are not documents. */
  skippedRows: number[];
  /** In a library: the `TABLES_VERSION` that read it, from the second on. */
  version?: number;
  /** Finds the same columns again, even after rows or columns have been inserted. */
  choice: SourceChoice;
}

export const sourcePreview = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('file') }),
  z.object({
    kind: z.literal('folder'),
    /** All files, with a class or without. */
    documents: z.int(),
    /** For each level of subfolders, the classes that it would make and the documents that they would hold. */
    levels: z.array(
      z.object({
        classes: z.int(),
        names: z.array(z.string()),
        documents: z.int(),
        /** The folders under different parents that would become one class. */
        merged: z.array(z.array(z.string())),
      }),
    ),
    /** Each folder, before those in it. None is listed in an inbox, a unit or a folder that is left out. */
    folders: z.array(givenRole.extend({ name: z.string() })),
    /** The tree without its date folders. `documents` counts those further down too. */
    branches: z.array(
      z.object({
        levels: z.array(z.string()),
        documents: z.int(),
        /** The date folders that its own files lie in. */
        dates: z.array(z.string()),
        /** It is proposed as one class, though it has subfolders. */
        stops: z.boolean(),
      }),
    ),
  }),
  z.object({
    kind: z.literal('table'),
    sheets: z.array(z.string()),
    /** Those of them that are read, and the one whose rows are shown. */
    chosen: z.array(z.string()),
    sheet: z.string(),
    /** The first rows, and the guess at their columns, by position from 0. */
    rows: z.array(z.array(z.string())),
    headerRow: z.int(),
    columns: z.array(z.object({ header: z.string(), name: z.string(), isHidden: z.boolean() })),
    label: z.int().nullable(),
    subclasses: z.array(z.int()),
    texts: z.array(z.int()),
    /** Where the table does not say which is meant. */
    rivals: z.object({
      sheets: z.boolean(),
      /** A chosen sheet that lacks one of the columns. */
      odd: z.string().optional(),
      labels: z.array(z.int()),
      texts: z.array(z.int()),
    }),
    /** What the whole table gives when it is read so. `skipped` counts rows of totals and notes. */
    documents: z.int(),
    labelled: z.int(),
    skipped: z.int(),
    splitting: splitting.optional(),
    classCount: z.int(),
    /** The largest few. */
    classes: z.array(z.object({ name: z.string(), documents: z.int() })),
  }),
]);

export type FolderRole = (typeof FOLDER_ROLES)[number];
export type GivenRole = z.infer<typeof givenRole>;
export type Splitting = z.infer<typeof splitting>;
export type SourceChoice = z.infer<typeof sourceChoice>;
export type SourcePreview = z.infer<typeof sourcePreview>;
export type FolderPreview = Extract<SourcePreview, { kind: 'folder' }>;
export type TablePreview = Extract<SourcePreview, { kind: 'table' }>;

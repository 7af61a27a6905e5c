// Which role each folder of a tree has: the one that it had before or was given, or else one that its name or contents suggest.
import { statSync } from 'node:fs';
import { basename, join } from 'node:path';
import { nameKey } from '../../shared/names';
import type { FolderRole, GivenRole } from '../../shared/sources';
import { folderIdOf } from './file-id';
import { onDisk } from './names';

/** A role, with what its folder is known by once it has another name. */
export interface KeptRole extends GivenRole {
  id?: string;
  /** The name, size and time of a few things in it, for drives with no lasting inodes. */
  marks?: string[];
}

/** What is known of a tree before it is listed. Folders are named by their paths from its top, with / between the levels. */
export interface TreeHistory {
  /** Its folders name classes. In other trees there are no inboxes or dates. */
  isSorted?: boolean;
  roles?: KeptRole[];
  /** Folders that already hold classes' documents. None is proposed as an inbox or a unit. */
  settled?: string[];
  /** It was last read by a version that knew fewer kinds of date, and its classes are to stay. */
  keepsClasses?: boolean;
  /** Folders that are classified as batches, or have been filed from. */
  batches?: string[];
  /** The paths that filings put things at. A folder at one was filed as a unit. */
  filed?: string[];
}

const INBOX_NAME =
  /^(收件[箱夹夾匣]|[待未](归档|歸檔|整理|分类|分類|归类|歸類)的?(文件夹?|文档|资料|区)?|待处理文件|inbox|unsorted|unfiled|to ?(file|sort|be filed|be sorted))$/;

/** People number an inbox, or mark it, so that it comes first: 00_收件箱, 【待归档】. */
export const isInboxName = (name: string): boolean =>
  INBOX_NAME.test(
    nameKey(name)
      .replace(/\(.*\)$/, (note, at: number) => (at ? '' : note))
      .replace(/\P{L}+/gu, ' ')
      .trim(),
  );

const MARKS = 8;

function markOf(path: string): string[] {
  try {
    const { size, mtimeMs } = statSync(onDisk(path));
    return [`${basename(path)}/${size} ${Math.round(mtimeMs)}`];
  } catch {
    return [];
  }
}

/** Follows the roles of one listing's folders. */
export class Roles {
  private readonly before: KeptRole[];
  /** Those whose folders are not where they were. */
  private readonly displaced: KeptRole[];
  private readonly settled: Set<string>;
  private readonly seen = new Set<KeptRole>();
  private readonly now: (KeptRole & { was?: string })[] = [];

  constructor(
    private readonly root: string,
    { roles = [], settled }: TreeHistory,
  ) {
    this.before = roles;
    this.settled = new Set(settled);
    this.displaced = roles.filter(({ path, id }) => id && folderIdOf(join(root, path)) !== id);
  }

  isSettled(path: string): boolean {
    return this.settled.has(path);
  }

  /** The role that the folder had, under this name or another. `names` are of the things in it. */
  recall(path: string, names: string[]): KeptRole | undefined {
    const folder = join(this.root, path);
    const id = this.displaced.length ? folderIdOf(folder) : undefined;
    const hasContents = ({ path: old, marks = [] }: KeptRole): boolean => {
      const alike = marks.filter((mark) => {
        const name = mark.slice(0, mark.indexOf('/'));
        return names.includes(name) && markOf(join(folder, name))[0] === mark;
      });
      return 2 * alike.length > marks.length && !this.isSettled(path) && !markOf(join(this.root, old)).length;
    };
    const here = this.before.findLast((role) => role.path === path);
    // A role with no id has just been given, to the folder as it is named now.
    const renamed = this.displaced.find((role) => role.id === id);
    const known = here && !here.id ? here : (renamed ?? here ?? this.displaced.find(hasContents));
    for (const role of [known, here, renamed]) if (role) this.seen.add(role);
    return known;
  }

  keep(path: string, role: FolderRole, names: string[], was?: string): void {
    const folder = join(this.root, path);
    const marks = names.slice(0, MARKS).flatMap((name) => markOf(join(folder, name)));
    this.now.push({ path, role, id: folderIdOf(folder), marks, was });
  }

  /** The roles to remember. One whose folder was not met stays, since that may come back. */
  get kept(): KeptRole[] {
    const met = new Set(this.now.map(({ path }) => path));
    return [
      ...this.before.filter((role) => !this.seen.has(role) && !met.has(role.path)),
      ...this.now.map(({ path, role, id, marks }) => ({ path, role, id, marks })),
    ];
  }

  /** Each inbox that was met, and its path at the last listing, if it was met then. */
  get inboxes(): { path: string; was?: string }[] {
    return this.now.flatMap(({ path, role, was }) => (role === 'inbox' ? { path, was } : []));
  }
}

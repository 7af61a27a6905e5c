// A person's folders, what they do to them, and a plain model of which labels the library then owes them.
import fs from 'node:fs';
import { dirname, join, relative, sep } from 'node:path';
import { CLASSES, folderOf, sortedFiles } from './files';

const TEXTS = Object.values(sortedFiles());
const FOLDERS = [...CLASSES.slice(0, 3).map((name) => `sorted/${name}`), 'sorted', 'inbox', 'inbox'];
/** Few, so that names are used again. */
const NAMES = ['01.txt', '02.txt', '03.txt', 'report.txt'];

export const pick = (items, n) => items[n % items.length];

/** Every text starts with a title of its own, which its edits and copies keep. */
export const titleOf = (text) => text.split('\n')[0];

/** The class folders that a path lies in. */
export const folderLabel = (path) => /^(?:sorted|archive)\/(.+)\//.exec(path)?.[1] ?? null;

export const isInbox = (path) => path.startsWith('inbox');
const isSorted = (path) => !isInbox(path);

/** Paths start with the name of a tree, wherever that lies now: sorted, archive, inbox, or private, which is left out. */
export class Disk {
  root = folderOf();
  written = 0;

  constructor(isInboxInside) {
    this.places = {
      private: 'sorted/私人',
      inbox: isInboxInside ? 'sorted/收件箱' : 'inbox',
      sorted: 'sorted',
      archive: 'archive',
    };
    for (const folder of [...FOLDERS, 'archive', 'private'])
      fs.mkdirSync(this.at(folder), { recursive: true });
    // These are never touched, so that the folder is never empty and a model can always be trained.
    for (const folder of FOLDERS.slice(0, 2)) this.write(`${folder}/kept.txt`);
    for (const n of [0, 7, 14, 4, 11, 16]) this.create(n);
  }

  at = (path) =>
    join(
      this.root,
      path.replace(/^[^/]+/, (tree) => this.places[tree] ?? tree),
    );

  relative(absolute) {
    const path = relative(this.root, absolute).replaceAll(sep, '/');
    const [tree, place] = Object.entries(this.places).find(([, place]) =>
      `${path}/`.startsWith(`${place}/`),
    ) ?? ['', ''];
    return tree + path.slice(place.length);
  }

  /** Path to text, through links. A link to nothing has no text. */
  snapshot() {
    const paths = fs
      .readdirSync(this.root, { recursive: true })
      .map((path) => this.relative(join(this.root, path)));
    const files = paths.filter((path) => /^(?!private).*\.txt$/.test(path) && fs.existsSync(this.at(path)));
    return new Map(files.sort().map((path) => [path, fs.readFileSync(this.at(path), 'utf8')]));
  }

  hasLinks = () =>
    fs
      .readdirSync(this.root, { recursive: true, withFileTypes: true })
      .some((entry) => entry.isSymbolicLink());

  /** Gives a tree another name. The trees in it go with it. */
  renameTree(tree) {
    const from = this.places[tree];
    const to = from.replace(/[^/]+$/, `别处${++this.renamings}`);
    fs.renameSync(join(this.root, from), join(this.root, to));
    for (const [name, place] of Object.entries(this.places))
      if (`${place}/`.startsWith(`${from}/`)) this.places[name] = to + place.slice(from.length);
  }

  /** To the library, a file in the folder that is left out is gone. */
  putAway(a, b) {
    if (this.file(a)) fs.renameSync(this.at(this.file(a)), this.at(`private/${++this.renamings}.txt`));
    if (b % 2) this.renameTree('private');
  }

  file = (n) =>
    pick(
      [...this.snapshot().keys()].filter((path) => !path.endsWith('kept.txt')),
      n,
    );

  /** A place for a file, cleared of any that was there. Undefined if that is the file itself or what it links to. */
  clear(n, from) {
    const path = `${pick(FOLDERS, n)}/${pick(NAMES, Math.floor(n / FOLDERS.length))}`;
    const isLink = from && fs.lstatSync(this.at(from)).isSymbolicLink();
    if (path === from || isLink) return undefined;
    fs.mkdirSync(dirname(this.at(path)), { recursive: true });
    fs.rmSync(this.at(path), { force: true });
    return path;
  }

  write(path) {
    // 25 and the number of texts have no common factor, so none comes twice.
    fs.writeFileSync(this.at(path), pick(TEXTS, 25 * this.written++));
  }

  create = (n) => this.write(this.clear(n));

  transfer(how, a, b) {
    const from = this.file(a);
    const to = from && this.clear(b, from);
    if (to) how(this.at(from), this.at(to));
  }

  rename = (a, b) => this.transfer(fs.renameSync, a, b);
  copy = (a, b) => this.transfer(fs.copyFileSync, a, b);
  link = (a, b) => this.transfer(b % 2 || process.platform === 'win32' ? fs.linkSync : fs.symlinkSync, a, b);

  swap(a, b) {
    const paths = [this.file(a), this.file(b)];
    if (paths[0] === paths[1]) return;
    const [one, other, aside] = [...paths, 'aside'].map(this.at);
    fs.renameSync(one, aside);
    fs.renameSync(other, one);
    fs.renameSync(aside, other);
  }

  /** The class folders that have files, in the sorted folder and in the archive. */
  classFolders = () => [...new Set([...this.snapshot().keys()].filter(folderLabel).map(dirname))];

  /** Moves a file to another class folder of its own tree, or gives it another name in its own. */
  shelve(a, b) {
    const from = pick(
      [...this.snapshot().keys()].filter((path) => folderLabel(path) && !path.endsWith('kept.txt')),
      a,
    );
    if (!from) return;
    const folders = this.classFolders().filter((folder) => dirname(folder) === dirname(dirname(from)));
    fs.renameSync(this.at(from), this.at(`${pick(folders, b)}/shelved${++this.renamings}.txt`));
  }

  renamings = 0;
  renameFolder(a) {
    const folder = pick(this.classFolders(), a);
    this.moveFolder(folder, `${dirname(folder)}/改名${++this.renamings}`);
  }

  /** From each class folder's name to the one that it had before. */
  formerNames = new Map();
  moveFolder(from, to) {
    fs.renameSync(this.at(from), this.at(to));
    this.formerNames.set(folderLabel(`${to}/file`), folderLabel(`${from}/file`));
  }

  /** Puts two of the sorted tree's class folders under a new parent. */
  regroup(a, b) {
    const folders = this.classFolders().filter((folder) => dirname(folder) === 'sorted');
    const parent = `sorted/上级${++this.renamings}`;
    for (const folder of new Set(folders.length ? [pick(folders, a), pick(folders, b)] : [])) {
      fs.mkdirSync(this.at(parent), { recursive: true });
      this.moveFolder(folder, folder.replace('sorted', parent));
    }
  }

  edits = 0;
  edit(a) {
    if (this.file(a)) fs.appendFileSync(this.at(this.file(a)), `\n附注${++this.edits}`);
  }

  delete(a) {
    if (this.file(a)) fs.rmSync(this.at(this.file(a)));
  }
}

/** A workbook with a sheet a month. Each change is saved and rescanned before the next. */
export class Book {
  made = 0;
  sheets = [this.sheet(), this.sheet()];

  row() {
    return { text: pick(TEXTS, 25 * this.made), cell: pick(CLASSES, this.made++ % 3) };
  }

  sheet() {
    return { name: `${this.made}月`, rows: Array.from({ length: 4 }, () => this.row()) };
  }

  addSheet = (a) => this.sheets.splice(a % (this.sheets.length + 1), 0, this.sheet());
  renameSheet = (a) => (pick(this.sheets, a).name = `改名${this.made++}`);
  reverseSheets = () => this.sheets.reverse();
  dropSheet = (a) => this.sheets.length > 1 && this.sheets.splice(a % this.sheets.length, 1);
  insertRow = (a, b) => pick(this.sheets, a).rows.splice(b % 4, 0, this.row());
  moveRow(a, b) {
    const { rows } = pick(this.sheets, a);
    if (rows.length > 3) pick(this.sheets, b).rows.push(rows.shift());
  }

  cells = () =>
    Object.fromEntries(
      this.sheets.map(({ name, rows }) => [
        name,
        [['类别', '内容'], ...rows.map(({ cell, text }) => [cell, text])],
      ]),
    );

  /** With their places as the library shows them, which names a sheet only among several. */
  rows = () =>
    this.sheets.flatMap(({ name, rows }) =>
      rows.map((row, i) => ({ row, place: `${this.sheets.length > 1 ? name : null} ${i + 2}` })),
    );
}

/** The labels that a person has given and has done nothing to withdraw. Where that is open to doubt, none is owed. */
export class Owed {
  /** Text to class. */
  labels = new Map();
  /** Title to every class that a person ever gave a text of that title. */
  given = new Map();
  /** A merged class to the class that took it in. */
  heirs = new Map();
  /** For each edit that can be undone, the function that takes it back here. */
  steps = [];
  rescans = 0;

  constructor(seen) {
    this.seen = seen;
  }

  current = (name) => (this.heirs.has(name) ? this.current(this.heirs.get(name)) : name);

  label(text, name) {
    const [title, before, rescans] = [titleOf(text), this.labels.get(text), this.rescans];
    this.labels.set(text, name);
    this.given.set(title, [...(this.given.get(title) ?? []), name]);
    this.steps.push(() => {
      if (rescans !== this.rescans) this.forget(title);
      else if (before) this.labels.set(text, before);
      else this.labels.delete(text);
    });
  }

  merge(name, heir) {
    this.heirs.set(name, heir);
    // A label that was given as the merged class may, on a document that has been edited since, stay with the heir.
    for (const names of this.given.values()) names.push(...names.map(this.current));
    this.steps.push(() => this.heirs.delete(name));
  }

  /** A class has taken the name of its folder. */
  rename({ from, to }) {
    this.heirs.delete(to);
    this.heirs.set(from, to);
  }

  /** A renamed folder that gave no class its name must still stand for the class that it had, as after a merge. */
  inherit(formerNames, classNames) {
    for (const [name, former] of formerNames)
      if (!classNames.includes(name) && !this.heirs.has(name) && this.current(former) !== name)
        this.heirs.set(name, former);
  }

  /** The titles of the texts that have been filed. */
  filed = new Set();
  /** [title, class] for each text that a person has put into a class folder. */
  placed = [];

  /** The classes that a text may be confirmed in. A filed one takes that of a folder where a person puts its file. */
  allowed(text) {
    const title = titleOf(text);
    const folders = this.placed.flatMap(([other, name]) =>
      other === title && this.filed.has(title) ? name : [],
    );
    return [...(this.given.get(title) ?? []), ...folders].map(this.current);
  }

  forget(title) {
    for (const text of this.labels.keys()) if (titleOf(text) === title) this.labels.delete(text);
  }

  /** `now` is the snapshot of the folders that the library has just rescanned, after a person's changes or a filing's. */
  rescanned(now, byHand) {
    const { seen, labels } = this;
    const placesOf = (files, text) => [...files].flatMap(([path, held]) => (held === text ? path : []));
    const before = new Map(labels);
    const doubted = [];
    for (const [path, text] of now) {
      const [was, places, placesBefore] = [seen.get(path), placesOf(now, text), placesOf(seen, text)];
      if (was === text) continue;
      if (byHand && folderLabel(path)) this.placed.push([titleOf(text), folderLabel(path)]);
      if (was && titleOf(was) === titleOf(text) && !placesBefore.length && places.length === 1) {
        // An edit in place, which keeps the label. The old text is owed it only where that has stayed put.
        if (before.has(was) && !before.has(text)) labels.set(text, before.get(was));
        if (!placesOf(now, was).some((place) => seen.get(place) === was)) labels.delete(was);
        continue;
      }
      const sortedPlaces = [...places, ...placesBefore].filter(isSorted);
      const staysInFolder =
        placesBefore.some(isSorted) &&
        sortedPlaces.every((place) => folderLabel(place) === folderLabel(path));
      // Putting a file into a class folder labels it anew, and one version saved over another may be taken for an edit.
      if ((folderLabel(path) && !staysInFolder) || this.hasHeld(path, text)) doubted.push(titleOf(text));
    }
    for (const title of doubted) this.forget(title);
    for (const [path, text] of now) this.held.add(`${path}\n${text}`);
    [this.seen, this.rescans] = [now, this.rescans + 1];
  }

  held = new Set();
  /** Whether another version of the text has been seen at that path. */
  hasHeld(path, text) {
    const earlier = [...this.held, `${path}\n${this.seen.get(path)}`];
    return earlier.some(
      (held) => held.startsWith(`${path}\n${titleOf(text)}\n`) && held !== `${path}\n${text}`,
    );
  }
}

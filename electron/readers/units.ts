// A unit is a folder that only works whole, or a saved page with the folder of its pictures. It is one document.
import { lstatSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { onDisk } from './names';

const PAGE_ENDINGS = ['html', 'htm', 'xhtml', 'shtml', 'md'];
/** What browsers, Word and Markdown editors add to a page's name for its folder, in their several languages. */
const COMPANION_ENDINGS = [
  ...['_files', '.files', '_文件', '_檔案', '_ファイル', '_파일', '-Dateien', '_fichiers', '_archivos'],
  ...['_arquivos', '_ficheiros', '_file', '_bestanden', '_pliki', '-filer', '_soubory', '.assets'],
];

/** The paths that a page's folder could have. None for what is no page. */
export function companionsFor(page: string): string[] {
  const dot = page.lastIndexOf('.');
  const isPage = dot > 0 && PAGE_ENDINGS.includes(page.slice(dot + 1).toLowerCase());
  return isPage ? COMPANION_ENDINGS.map((ending) => page.slice(0, dot) + ending) : [];
}

/** A link to a folder counts only if `stat` follows links. */
export function isFolderAt(path: string, stat = lstatSync): boolean {
  try {
    return stat(onDisk(path), { throwIfNoEntry: false })?.isDirectory() ?? false;
  } catch {
    return false;
  }
}

/** The folder that belongs to a page at this path, whether or not the page is there. */
export const companionOf = (page: string): string | undefined =>
  companionsFor(page).find((path) => isFolderAt(path));

/** Where the folder of the page at `from` must lie for the page at `to`. A page knows it by name, so that stays. */
export const companionAt = (companion: string, to: string): string => join(dirname(to), basename(companion));

/** Whether any page beside this folder still needs it. */
export function hasPage(companion: string): boolean {
  const stem = companion.slice(0, -COMPANION_ENDINGS.find((ending) => companion.endsWith(ending))!.length);
  return PAGE_ENDINGS.flatMap((ending) => [ending, ending.toUpperCase()]).some((ending) =>
    lstatSync(onDisk(`${stem}.${ending}`), { throwIfNoEntry: false }),
  );
}

/** Folders that macOS shows as one file. */
const BUNDLE = /.\.(app|framework|xcodeproj|xcworkspace|photoslibrary|pages|numbers|rtfd|scriv)$/i;
const REPOSITORY = /^\.(git|svn|hg)$/;
const PROJECT_FILE =
  /^(package\.json|pom\.xml|(build|settings)\.gradle(\.kts)?|cargo\.toml|go\.mod|pyproject\.toml|setup\.py|pyvenv\.cfg|cmakelists\.txt|makefile|composer\.json|gemfile|pubspec\.yaml|project\.config\.json|.+\.(sln|csproj|vcxproj|xcodeproj|uvprojx?|rproj))$/i;
/** Neither says much alone: a folder of installers has programs too. */
const PAIRS = [
  [/\.exe$/i, /\.(dll|pak|cab|sys)$|^_internal$/i],
  [/^bin$/, /^lib(64|exec)?$/],
  [/^index\.html?$/i, /^(css|js|assets|static)$|\.(css|js)$/i],
  [/^requirements\.txt$/, /\.py$/],
];
const PAPER = /\.(pdf|docx?|xlsx?|pptx?|wps|et|dps|ofd|rtf|od[tsp]|eml|msg|txt)$/i;
const PAGE_PART = /\.(css|js|download|下载)$/i;
/** A project has a read-me, a licence and perhaps a manual. This many papers, if they are most of a folder, are more. */
const MANY_PAPERS = 4;

/** Whether a folder of this name, with these names in it, only works whole. With `mayBeClass`, papers outweigh a repository. */
export function isUnit(name: string, names: string[], mayBeClass = false): boolean {
  const has = (pattern: RegExp): boolean => names.some((child) => pattern.test(child));
  if (BUNDLE.test(name) || (has(REPOSITORY) && !mayBeClass)) return true;
  const papers = names.filter((child) => PAPER.test(child)).length;
  if (papers >= MANY_PAPERS && 2 * papers > names.length) return false;
  const hasLostPage = !papers && has(PAGE_PART) && COMPANION_ENDINGS.some((ending) => name.endsWith(ending));
  return has(REPOSITORY) || has(PROJECT_FILE) || PAIRS.some((pair) => pair.every(has)) || hasLostPage;
}

// The kinds of file that are sorted by what they are, since they have no text to be sorted by.
import type { UnreadableReason } from '../documents';

export const FILE_KINDS = ['picture', 'program', 'archive', 'audio', 'video'] as const;
export type FileKind = (typeof FILE_KINDS)[number];

const ENDINGS: Record<FileKind, string> = {
  picture:
    'jpg jpeg jfif png gif bmp webp tif tiff heic heif avif jxl jp2 psd ico dng cr2 cr3 nef arw raf orf rw2',
  program:
    'exe msi msix msixbundle appx appxbundle msu dll dmg pkg app apk xapk ipa hap deb rpm appimage flatpak snap jar crx',
  archive: 'zip zipx rar 7z tar gz tgz bz2 tbz2 xz txz zst cab iso',
  audio: 'mp3 m4a m4b wav wma aac flac ape ogg oga opus amr aif aiff mid midi silk',
  video: 'mp4 mov m4v avi mkv wmv flv f4v webm mpg mpeg rm rmvb 3gp vob mts m2ts',
};

const BY_ENDING = new Map<string, FileKind>(
  FILE_KINDS.flatMap((kind) => ENDINGS[kind].split(' ').map((ending) => [`.${ending}`, kind] as const)),
);

/** With its dot, in lower case. Empty if the name has none. */
export const endingOf = (name: string): string => /(?<=[^/])\.[a-z\d]+$/i.exec(name)?.[0].toLowerCase() ?? '';

/** `reason` is why the file has no text. A picture that has text is a scan, and of no kind. */
export function fileKindOf(name: string, reason?: UnreadableReason | null): FileKind | undefined {
  // A browser may number a second download after its ending, and a split archive numbers its parts there.
  const kind = BY_ENDING.get(endingOf(name.replace(/\.\d{1,3}$/, '')));
  return kind === 'picture' && !reason ? undefined : kind;
}

export const isFileKind = (value: string): value is FileKind => Object.hasOwn(ENDINGS, value);

/** What a rule could catch a file with no text by: its kind or, for a format that is not read, its ending. */
export const kindForRule = (name: string, reason: UnreadableReason): string | null =>
  reason === 'illegible'
    ? null
    : (fileKindOf(name, reason) ?? ((reason === 'unsupported' && endingOf(name)) || null));

/** A picture that has not been looked at, or whose writing could not be made out. No rule for pictures takes it. */
export const mayBeScan = (name: string, reason?: UnreadableReason | null): boolean =>
  (reason === 'needs-ocr' || reason === 'illegible') && fileKindOf(name, reason) === 'picture';

/** The two kinds of file that hold named parts, and so can be any of several formats. */
export type Wrapper = 'zip' | 'compound';

export type Advice = 'old-word' | 'caj' | 'media' | 'archive' | 'other-picture' | 'program';

export interface Format {
  /**
   * The usual endings of its files' names. Content decides how a file is read; an ending only tells what can be
   * guessed without opening it.
   */
  endings: string[];
  /** Matches its first bytes, taken as Latin-1. */
  signature?: RegExp;
  /** In place of a signature: the wrapper that it is, and the name of a part that only this format has. */
  part?: [Wrapper, RegExp];
  /** Its reader cannot hang or crash, so it is read in the thread that counts its terms. */
  isPlain?: true;
  /** Named directly, it is a table with one document a row. */
  isTable?: true;
  /** The system might run such a file when asked to open it, so it is only ever shown in its folder. */
  mayRun?: true;
  /** What to tell a person whose file of this kind is unsupported. */
  advice?: Advice;
}

/* eslint-disable no-control-regex */
/** Every format, in the order in which they are tried. Each has a reader in `electron/readers/extract.ts`. */
export const FORMATS = {
  pdf: { endings: ['pdf'], signature: /^(\xef\xbb\xbf)?\s*%PDF-/ },
  rtf: { endings: ['rtf'], signature: /^(\xef\xbb\xbf)?\s*\{\\rtf/ },
  picture: {
    endings: ['png', 'jpg', 'jpeg', 'gif', 'tif', 'tiff', 'bmp', 'webp'],
    signature: /^(\x89PNG|\xff\xd8\xff|GIF8[79]a|II\*\0|MM\0\*|BM[^]{4}\0{4}|RIFF[^]{4}WEBP)/,
  },

  docx: { endings: ['docx'], part: ['zip', /^word\/document\d*\.xml$/i] },
  pptx: { endings: ['pptx'], part: ['zip', /^ppt\/slides\/|^ppt\/presentation\.xml$/] },
  xlsx: { endings: ['xlsx'], part: ['zip', /^xl\/workbook\.(xml|bin)$/i], isTable: true },
  epub: { endings: ['epub'], part: ['zip', /^META-INF\/container\.xml$/] },
  odt: { endings: ['odt', 'ods', 'odp'], part: ['zip', /^content\.xml$/] },
  ofd: { endings: ['ofd'], part: ['zip', /^OFD\.xml$/] },
  // The insides of a program, or of some other program's document, are nobody's papers.
  otherPackage: {
    endings: [],
    part: [
      'zip',
      /^(\[Content_Types\]\.xml|mimetype|META-INF\/MANIFEST\.MF|AndroidManifest\.xml|Index\/.*\.iwa)$/,
    ],
  },
  zip: { endings: ['zip'], signature: /^PK(\x03\x04|\x05\x06)/ },

  doc: { endings: ['doc', 'wps'], part: ['compound', /^WordDocument$/i], advice: 'old-word' },
  ppt: { endings: ['ppt', 'dps'], part: ['compound', /^PowerPoint Document$/i] },
  xls: { endings: ['xls'], part: ['compound', /^(Workbook|Book)$/i], isTable: true },
  msg: { endings: ['msg'], part: ['compound', /^__substg1\.0_/] },
  compound: { endings: ['et'], signature: /^\xd0\xcf\x11\xe0/ },
  tnef: { endings: ['tnef'], signature: /^\x78\x9f\x3e\x22/ },
  signed: { endings: ['p7m'], signature: /^\x30[^]{1,5}\x06\x09\x2a\x86\x48\x86\xf7\r\x01\x07[\x02\x03]/ },

  // Formats that are not read. They are known so that none passes for text, and so that the advice fits.
  caj: { endings: ['caj', 'nh', 'kdh'], signature: /^(CAJ\0|HN\0\0|KDH \d)/, advice: 'caj' },
  media: {
    endings: 'mp4 mov m4v avi mkv wmv flv webm mpg mpeg rmvb mp3 m4a wav wma aac flac ogg amr'.split(' '),
    signature: /^(ID3[\x02-\x04]|RIFF[^]{4}(WAVE|AVI )|\0\0\0.ftyp(?!hei|mif|avi))/s,
    advice: 'media',
  },
  otherArchive: {
    endings: ['rar', '7z', 'tar', 'gz', 'tgz', 'bz2', 'xz'],
    signature: /^(Rar!\x1a|7z\xbc\xaf|\x1f\x8b\x08|[^]{256}\0ustar)/,
    advice: 'archive',
  },
  otherPicture: { endings: ['heic', 'heif', 'avif', 'psd', 'jp2', 'djvu'], advice: 'other-picture' },
  postScript: { endings: [], signature: /^%!PS/ },
  program: { endings: ['exe', 'dll', 'msi', 'apk', 'jar', 'dmg', 'lnk'], mayRun: true, advice: 'program' },

  mail: { endings: ['eml', 'mht', 'mhtml'] },
  html: { endings: ['html', 'htm'], isPlain: true },
  xml: { endings: ['xml', 'xhtml', 'shtml'], isPlain: true, mayRun: true },
  delimited: { endings: ['csv', 'tsv'], isPlain: true, isTable: true },
  jsonLines: { endings: ['jsonl', 'ndjson'], isPlain: true, isTable: true, mayRun: true },
  text: { endings: ['txt', 'text', 'md', 'log'], isPlain: true },
} satisfies Record<string, Format>;
/* eslint-enable no-control-regex */

export type FormatName = keyof typeof FORMATS;

export const FORMAT_ROWS = Object.entries(FORMATS) as [FormatName, Format][];

const BY_ENDING = new Map(
  FORMAT_ROWS.flatMap(([, format]) => format.endings.map((ending) => [ending, format] as const)),
);

/** The format that a file's name suggests. */
export function formatByName(path: string): Format | undefined {
  const dot = path.lastIndexOf('.');
  return dot < 0 ? undefined : BY_ENDING.get(path.slice(dot + 1).toLowerCase());
}

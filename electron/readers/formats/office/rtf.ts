/** Groups that hold no running text, besides those marked with \*. */
const SKIPPED = new Set(
  'colortbl stylesheet info pict object listtable listoverridetable fldinst revtbl nonshppict'.split(' '),
);
const CHARACTERS = new Map(
  Object.entries({
    ...{
      par: '\n',
      line: '\n',
      row: '\n',
      sect: '\n',
      page: '\n',
      '\n': '\n',
      '\r': '\n',
      tab: ' ',
      cell: ' ',
      '~': ' ',
    },
    ...{
      emdash: '—',
      endash: '–',
      lquote: '‘',
      rquote: '’',
      ldblquote: '“',
      rdblquote: '”',
      bullet: '•',
      _: '-',
    },
  }),
);
/** Windows' code pages by a font's character set, and TextDecoder's names for those that are not windows-N. */
const CODE_PAGES: Record<number, number> = {
  128: 932,
  129: 949,
  134: 936,
  136: 950,
  161: 1253,
  204: 1251,
  238: 1250,
};
const ENCODINGS: Record<number, string> = {
  932: 'shift_jis',
  936: 'gb18030',
  949: 'euc-kr',
  950: 'big5',
  10000: 'macintosh',
  65001: 'utf-8',
};

/** A page that TextDecoder lacks, such as DOS's 437, still shares ASCII with Windows-1252. */
function decoderFor(page: number): TextDecoder {
  const isWindows = page === 874 || (page >= 1250 && page <= 1258);
  return new TextDecoder(ENCODINGS[page] ?? `windows-${isWindows ? page : 1252}`);
}

interface Group {
  isSkipped: boolean;
  font: number;
  /** How many bytes follow a \u character, for readers that lack Unicode. */
  fallbackBytes: number;
}

export function rtfText(file: Buffer): string {
  const source = file.toString('latin1');
  const tokens = /\\([a-z]+)(-?\d+)? ?|\\'([\da-f]{2})|\\([^])|([{}])|([^\\{}\r\n]+)/gi;
  const groups: Group[] = [{ isSkipped: false, font: 0, fallbackBytes: 1 }];
  const fontPages = new Map<number, number | undefined>();
  const pieces: string[] = [];
  let documentPage = 1252;
  let toSkip = 0;
  // A character's bytes may come in several tokens, so they are gathered until the font changes or other text comes.
  let pending = { page: 0, bytes: '' };
  const flush = (): void => {
    const { page, bytes } = pending;
    if (bytes) pieces.push(decoderFor(page).decode(Buffer.from(bytes, 'latin1'), { stream: true }));
    pending = { page, bytes: '' };
  };

  for (let token; (token = tokens.exec(source));) {
    const [, word, digits, hex, symbol, brace, run] = token;
    const group = groups.at(-1)!;
    const number = Number(digits);
    const bytes =
      run ?? (hex ? String.fromCharCode(parseInt(hex, 16)) : symbol && '\\{}'.includes(symbol) ? symbol : '');
    const character = word === 'u' ? String.fromCharCode(number) : CHARACTERS.get(word ?? symbol ?? '');
    if (bytes) {
      const page = fontPages.get(group.font) ?? documentPage;
      if (page !== pending.page) flush();
      pending.page = page;
      if (!group.isSkipped) pending.bytes += bytes.slice(toSkip);
      toSkip = Math.max(0, toSkip - bytes.length);
    } else if (character !== undefined) {
      flush();
      if (!group.isSkipped) pieces.push(character);
      toSkip = word === 'u' ? group.fallbackBytes : 0;
    } else if (brace) {
      if (brace === '{') groups.push({ ...group });
      else if (groups.length > 1) groups.pop();
      toSkip = 0;
    } else if (symbol === '*' || word === 'fonttbl' || SKIPPED.has(word!)) group.isSkipped = true;
    else if (word === 'f' || word === 'deff') group.font = number;
    else if (word === 'fcharset') fontPages.set(group.font, CODE_PAGES[number]);
    else if (word === 'ansicpg') documentPage = number;
    else if (word === 'uc') group.fallbackBytes = number;
    else if (word === 'bin' && number > 0) tokens.lastIndex += number;
  }
  flush();
  return pieces.join('');
}

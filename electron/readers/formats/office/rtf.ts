import { decode, encodingOfPage, validIn } from '../../decode';
import type { Source } from '../../source';
import { withPasted, type Pasted } from '../scans/pasted';

const words = (list: string): Set<string> => new Set(list.split(' '));

/** Groups that hold no running text. The last three repeat, for old programs, what is given in a newer form. */
const SKIPPED = words(
  'fonttbl colortbl stylesheet info object listtable listoverridetable fldinst revtbl sp xe tc nonshppict nonesttables shprslt',
);
/** A group marked with \* is skipped too, unless it is one of these: shapes with their text boxes, notes, and the ends of nested rows. */
const KNOWN_STARRED = words('shp shpgrp shpinst shppict do footnote nesttableprops');
/** Groups that stand in the middle of a sentence, but are shown elsewhere. */
const TEXT_BOXES = words('shptxt dptxbxtext footnote');
const MARGINS = words('header headerl headerr headerf footer footerl footerr footerf');
const CHARACTERS = new Map([
  ...['par', 'line', 'row', 'nestrow', 'sect', 'page', '\n', '\r'].map((word) => [word, '\n'] as const),
  ...['tab', 'cell', 'nestcell', '~'].map((word) => [word, ' '] as const),
  ...Object.entries({
    emdash: '—',
    endash: '–',
    lquote: '‘',
    rquote: '’',
    ldblquote: '“',
    rdblquote: '”',
    bullet: '•',
    _: '-',
  }),
]);
/** Windows' code pages by a font's character set. */
const CODE_PAGES: Record<number, number> = {
  128: 932,
  129: 949,
  134: 936,
  136: 950,
  161: 1253,
  204: 1251,
  238: 1250,
};
/** The character set of a Western font, and what stands for its code page. */
const [ANSI, WESTERN] = [0, -1];

/**
 * A Western font's bytes are Windows-1252 even in a Chinese document, where Outlook writes its no-break spaces so. But many
 * programs put Chinese under such a font too, which shows as pairs of high bytes.
 */
function decodeRun(run: string, page: number, documentPage: number): string {
  if (/^ *\xa0[ \xa0]*$/.test(run)) return ' ';
  const bytes = Buffer.from(run, 'latin1');
  const encoding = encodingOfPage(page === WESTERN ? documentPage : page);
  const isWestern =
    page === WESTERN &&
    !encoding.startsWith('windows') &&
    !(/[\x81-\x9f\xa1-\xff][\x80-\xff]/.test(run) && validIn(bytes, encoding));
  return decode(bytes, isWestern ? 'windows-1252' : encoding);
}

interface Group {
  /** Where its text goes; nowhere, if it is skipped. */
  into: string[] | undefined;
  /** The same as `into`, inside a picture. */
  picture?: string[];
  /** Struck out, with changes tracked. */
  isDeleted: boolean;
  font: number;
  /** How many bytes follow a \u character, for readers that lack Unicode. */
  fallbackBytes: number;
}

export interface Rtf {
  text: string;
  /** The text without headers and footers. */
  body: string;
  pictures: Pasted[];
}

export function parseRtf(file: Buffer): Rtf {
  const source = file.toString('latin1');
  const tokens = /(\\\*\s*)?\\([a-z]+)(-?\d+)? ?|\\'([\da-f]{2})|\\([^])|([{}])|([^\\{}\r\n]+)/gi;
  const [main, boxes, margins]: [string[], string[], string[]] = [[], [], []];
  /** The hexadecimal digits of each PNG and JPEG. */
  const pictures: string[][] = [];
  const groups: Group[] = [{ into: main, isDeleted: false, font: 0, fallbackBytes: 1 }];
  const fontPages = new Map<number, number | undefined>();
  let documentPage = 1252;
  let toSkip = 0;
  // A character's bytes may come in several tokens, so they are gathered until the font changes or other text comes.
  let pending = { page: 0, bytes: '', into: main };
  const flush = (): void => {
    const { page, bytes, into } = pending;
    if (bytes) into.push(decodeRun(bytes, page, documentPage));
    pending.bytes = '';
  };

  function obey(group: Group, word: string, number: number, isStarred: boolean): void {
    if (SKIPPED.has(word) || (isStarred && !KNOWN_STARRED.has(word))) group.into = undefined;
    else if (word === 'pict') {
      // A picture's digits are gathered in place of text, except in a header or footer, where it is a logo.
      group.into = group.into && group.into !== margins ? [] : undefined;
      group.picture = group.into;
    } else if (word === 'pngblip' || word === 'jpegblip') pictures.push(group.picture ?? []);
    else if (group.into && (TEXT_BOXES.has(word) || MARGINS.has(word))) {
      flush();
      group.into = MARGINS.has(word) || group.into === margins ? margins : boxes;
      group.into.push('\n');
    } else if (word === 'deleted') group.isDeleted = number !== 0;
    else if (word === 'plain') group.isDeleted = false;
    else if (word === 'f' || word === 'deff') group.font = number;
    else if (word === 'fcharset') fontPages.set(group.font, number === ANSI ? WESTERN : CODE_PAGES[number]);
    else if (word === 'ansicpg') documentPage = number;
    else if (word === 'uc') group.fallbackBytes = number;
    else if (word === 'bin' && number > 0) tokens.lastIndex += number;
  }

  for (let token; (token = tokens.exec(source));) {
    const [, star, word, digits, hex, symbol, brace, run] = token;
    const group = groups.at(-1)!;
    const into = group.isDeleted ? undefined : group.into;
    const number = Number(digits);
    const bytes =
      run ?? (hex ? String.fromCharCode(parseInt(hex, 16)) : symbol && '\\{}'.includes(symbol) ? symbol : '');
    const character = word === 'u' ? String.fromCharCode(number) : CHARACTERS.get(word ?? symbol ?? '');
    if (bytes) {
      const page = fontPages.get(group.font) ?? documentPage;
      if (into && (page !== pending.page || into !== pending.into)) {
        flush();
        pending = { page, bytes: '', into };
      }
      if (into) pending.bytes += bytes.slice(toSkip);
      toSkip = Math.max(0, toSkip - bytes.length);
    } else if (character !== undefined) {
      flush();
      into?.push(character);
      toSkip = word === 'u' ? group.fallbackBytes : 0;
    } else if (brace) {
      if (brace === '{') groups.push({ ...group });
      else if (groups.length > 1) groups.pop();
      toSkip = 0;
    } else if (word) obey(group, word, number, Boolean(star));
    else if (symbol === '*') group.into = undefined;
  }
  flush();

  const body = main.join('') + boxes.join('');
  return {
    text: body + margins.join(''),
    body,
    pictures: pictures
      .map((pieces) => pieces.join(''))
      .filter(Boolean)
      .map((digits) => ({
        size: digits.length / 2,
        fetch: () => Buffer.from(digits.replace(/\s/g, ''), 'hex'),
      })),
  };
}

export function rtfText(source: Source): Promise<string> {
  const { text, body, pictures } = parseRtf(source.bytes);
  return withPasted(source, text, body, () => pictures);
}

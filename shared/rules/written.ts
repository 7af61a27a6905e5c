// Rules as people write them: one cell or box for each field, with its values parted by semicolons.
import { GuileiError } from '../errors';
import { formatByName } from '../formats';
import { nameKey } from '../names';
import { FILE_KINDS, fileKindOf, isFileKind, type FileKind } from './kinds';
import { distinctRules, MAX_RULE_LENGTH, type Rule, type RuleField } from './rules';

/** The first Chinese word is the one that is written. */
const KIND_WORDS: Record<FileKind, [chinese: string, others: string]> = {
  picture: ['图片', '(picture|photo|photograph|image|pic)s?|[图圖][片像]|[照相]片'],
  program: [
    '程序',
    '(program|programme|installer|application|app)s?|software|(安[装裝]|[应應]用)?程[序式]|[软軟][件体體]|安[装裝][包档檔]',
  ],
  archive: ['压缩包', 'archives?|[压壓][缩縮][包档檔]?'],
  audio: ['音频', 'audios?|music|sounds?|音[频頻乐樂讯訊]|[录錄声聲]音'],
  video: ['视频', '(video|movie|film)s?|[视視][频頻讯訊]|影片|[录錄]像'],
};

/** Folders are called these too, but they are no one kind's name. */
const OTHER_KIND_WORDS = 'media|screenshots?|影音|影[视視]|媒[体體]|截[图圖]|相[册冊]';

export const kindNamed = (word: string): FileKind | undefined =>
  FILE_KINDS.find((kind) => new RegExp(`^(${KIND_WORDS[kind][1]})( files?|文件)?$`, 'i').test(word));

/** Whether a class's name ends in a word for a kind, as 旅行照片 and “Music and videos” do, and 软件开发资料 does not. */
export const isNamedForKind = (name: string): boolean =>
  [...Object.values(KIND_WORDS).map(([, words]) => words), OTHER_KIND_WORDS].some((words) =>
    new RegExp(`(?<![a-z])(${words})( files?|文件)?$`, 'i').test(name.trim()),
  );

const QUOTED = /["“「]([^"”」]*)["”」]/;
const BETWEEN_HAN = /(?<=\p{sc=Han})\s+(?=\p{sc=Han})/u;

/**
 * Quotation marks hold a value together. Where there is no semicolon, a comma parts values too, except in a number; so
 * does a space between Chinese words, which have none of their own.
 */
function valuesIn(text: string): string[] {
  const pieces = text.split(QUOTED);
  const hasSemicolon = pieces.some((piece, i) => i % 2 === 0 && /[;；]/.test(piece));
  const parting = hasSemicolon ? /[;；\n、，|]/ : /[\n、，|]|(?<!\d),|,(?!\d{3})/;
  return pieces
    .flatMap((piece, i) => (i % 2 ? piece : piece.split(parting).flatMap((part) => part.split(BETWEEN_HAN))))
    .map((value) => value.replace(/["“”]/g, '').replace(/\s+/g, ' ').trim())
    .filter((value) => /[\p{L}\p{N}]/u.test(value));
}

const kindWordsIn = (text: string): string[] =>
  valuesIn(text.replaceAll(',', ';'))
    .map(nameKey)
    .flatMap((words) => (kindNamed(words) ? words : words.split(/[ /]+/).filter(Boolean)));

/** An ending may lack its dot if it is short or known. A longer word is more likely a kind that was misspelt. */
function kindValue(word: string): string | undefined {
  const [, dot, ending] = /^(\*?[.。])?([a-z\d]+(?:\.[a-z\d]+)*)(?:文件)?$/.exec(word) ?? [];
  const isEnding = ending && (dot || ending.length <= 4 || isKnownEnding(ending));
  return kindNamed(word) ?? (isEnding ? `.${ending}` : undefined);
}

const isKnownEnding = (word: string): boolean =>
  Boolean(formatByName(`a.${word}`) ?? fileKindOf(`a.${word}`, 'unsupported'));

/** Whether a cell plainly names a kind or an ending, as one in a column of some other "type" would not. */
export const namesKind = (text: string): boolean =>
  kindWordsIn(text).some((word) => kindNamed(word) ?? (/^\*?\.[a-z\d]/.test(word) || isKnownEnding(word)));

export function parseRules(field: RuleField, text: string): Rule[] {
  const values = (field === 'kind' ? kindWordsIn(text) : valuesIn(text)).map((written) => {
    if (written.length > MAX_RULE_LENGTH) throw new GuileiError('long-rule', { value: written.slice(0, 30) });
    const value = field === 'kind' ? kindValue(written) : written;
    if (!value) throw new GuileiError('unknown-kind', { value: written });
    return value;
  });
  return distinctRules(values.map((value) => ({ field, value })));
}

/** The text from which `parseRules` reads the rules of that field again. */
export function writeRules(field: RuleField, rules: Rule[] = [], language: 'zh' | 'en' = 'en'): string {
  const written = ({ value }: Rule): string => {
    if (field === 'kind') return language === 'zh' && isFileKind(value) ? KIND_WORDS[value][0] : value;
    return valuesIn(value).length > 1 ? `"${value}"` : value;
  };
  return rules.flatMap((found) => (found.field === field ? written(found) : [])).join('; ');
}

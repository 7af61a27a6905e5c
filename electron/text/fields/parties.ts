// Who a document is between, or from. A name counts only under a caption, on an invoice, or as a signature.
import type { Genre } from './heading';

/** More than this are a list of other documents' parties. */
export const MAX_PARTIES = 4;

const FROM =
  '甲 ?方|[出销]售方|销货(?:方|单位)|出租[方人]|[卖供]方|供[应货][商方]|发包[方人]|委托方|出借人|收款(?:方|单位)|开票单位|发文(?:机关|单位)|发件人|seller|vendor|supplier|landlord|lessor|party a|from';
const TO =
  '[乙丙] ?方|购买方|购货(?:方|单位)|承租[方人]|[买需]方|承包[方人]|受托方|借款人|[付交]款(?:方|单位|人)|客户|收件人|buyer|customer|client|tenant|lessee|party b|(?:bill|billed|sold) to|to';
/** A caption opens its line or cell, and may have a note in brackets: 甲方（出租方）：. */
const CAPTION = new RegExp(
  String.raw`(?<=^|\t|  |[^a-z\s] )(?:(?<from>${FROM})|${TO})(?:信息)?(?: ?\([^()]{0,10}\))?(?: ?名 ?称| name)?(?: ?:[ \t]*|\t)`,
  'gim',
);
const ORGANISATION =
  '[\\p{Script=Han}A-Za-z][\\p{Script=Han}A-Za-z\\d()·]{1,38}(?:公司|集团|[厂店局厅院所社馆部处科委]|中心|大学|学校|政府|委员会|办公室|协会|\\(个体工商户\\)|\\(有限合伙\\))';
const INVOICE_NAME = /(?<![\p{Script=Han}])(?:[购销买售] ?)?名 ?称 ?: ?([^\s:]+)(?=\s|$)/gu;
const ALONE = new RegExp(`(?<=^|\\s)${ORGANISATION}(?=\\s|$)`, 'gmu');
const SIGNATURE = new RegExp(
  `^ *(${ORGANISATION})(?: ?\\([盖公]章\\))?\\s+[\\d〇○零一二三四五六七八九]{4} ?年.{1,4}月.{1,5}日 *$`,
  'mu',
);

/** Where a name ends: at the next cell, at a clause, or at a note such as （盖章）. */
const NAME_END =
  /\t| {2}|(?<=[\p{Script=Han})]) |[;。]|(?<=\p{Script=Han}),|,? ?\((?:以下|下称|简称|盖|公章|签|the |here|")| ?</iu;
const IS_ORGANISATION = new RegExp(
  `^${ORGANISATION}$| (?:ltd|limited|inc|llc|llp|plc|gmbh|corp|co)\\.?$`,
  'iu',
);
const NO_NAME = /[:{}]|\d{4}|^[X×某]+$|^(?:签[字名章]|盖章|日期|地址|年|名称|个人$)|应当|负责|有权|[甲乙]方/u;

/**
 * The name at the start of what follows a caption. A blank to fill in, or a clause, is none. A person's name has no mark
 * to tell it from a few words, so it counts only where names are `expected`.
 */
function nameIn(words: string, isExpected: boolean): string[] {
  const [start = ''] = words.split(NAME_END, 1);
  const name = start.replace(/^[\s_]+|[\s_,]+$/g, '');
  const isPlain =
    /^(?:[\p{Script=Han}·]{2,8}|\p{Lu}.{1,50})$/u.test(name) && !/^[,。;]/.test(words.slice(start.length));
  return (IS_ORGANISATION.test(name) || (isExpected && isPlain)) && !NO_NAME.test(name) ? [name] : [];
}

/** On an invoice's form the buyer stands before the seller. */
function onInvoice(text: string): string[] {
  const captioned = [...text.matchAll(INVOICE_NAME)].flatMap(([, name]) => nameIn(name!, true));
  const alone = (text.match(ALONE) ?? []).filter((name) => !/税务局|银行|支行|\d/.test(name));
  const names = [...new Set(captioned.length ? captioned : alone)];
  return names.length <= 2 ? names.reverse() : [];
}

/** `text` is in NFKC. */
export function partiesInText(text: string, genre: Genre): string[] | undefined {
  const [from, to]: [string[], string[]] = [[], []];
  for (const { 0: caption, index, groups } of text.matchAll(CAPTION)) {
    const rest = text.slice(index + caption.length, index + caption.length + 100).split('\n');
    // An English form has the name under its caption, atop the address.
    const words = rest[0] || (/^[a-z]/i.test(caption) && genre ? (rest[1] ?? '') : '');
    const isExpected = caption.includes(':') && (Boolean(genre) || /^(?:subject|主题):/im.test(text));
    (groups!.from ? from : to).push(...nameIn(words, isExpected));
  }
  const others =
    genre === 'invoice'
      ? onInvoice(text)
      : from.length || to.length
        ? []
        : [SIGNATURE.exec(text)?.[1] ?? []].flat();
  const names = [...new Set([...from, ...others.filter((name) => !to.includes(name)), ...to].map(partyName))];
  return names.length && names.length <= MAX_PARTIES ? names : undefined;
}

/** One spelling for a name, so that a party's documents are found together. */
export function partyName(spelled: string): string {
  const name = spelled.normalize('NFKC').replace(/\s+/g, ' ').trim();
  return /\p{Script=Han}/u.test(name) ? name.replaceAll('(', '（').replaceAll(')', '）') : name;
}

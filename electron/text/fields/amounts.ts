// Chooses the sum that a document is about: an invoice's total, or a contract's price. Most documents have none.
import type { Amount } from '../../../shared/fields';
import { agreed } from './agreed';
import { amountsIn, currencyIn, type AmountMention } from './amount-mentions';
import type { Genre } from './heading';

/**
 * What a sum may be called, the surest first. The first rank that a document uses decides, and if that gives two
 * different sums, as in a file of several invoices, there is none.
 */
const RANKS = [
  '价税合计|價稅合計|grand total|invoice total|gesamtbetrag|total \\(?(?:incl\\.?|including|with) (?:vat|tax|gst)\\)?',
  '(?:合同|协议|订单|含税|报销|发票|成交|中标)的?(?:含税)?总?(?:金额|价款|价格|价|额)|实[付收](?:金额|款)?|(?:contract|purchase) (?:price|sum|value)',
  '总金额|合计金额|金额合计|[总總][计計价價额]|总费用|总价款|(?:租金|费用)(?:总额|合计|总计)|应[付收缴](?:金额|款|总额)?|(?:order )?total(?: (?:amount|price|due|paid|payable))*',
  '合 ?[计計]|共计|小写|大写|amount (?:due|paid|payable)|balance due',
  '(?:[付收借汇]款|转账|交易|支付|缴费|申请)?金 ?[额額]|amount',
  '票价|[月年]?租金|货款|价款|借款|(?:monthly |annual )?rent',
];
/** A document whose title does not speak of money has a sum only if it is as short as a form. */
const MAX_FORM_CHARACTERS = 1500;
/** Between a name and its sum: punctuation, a note in brackets, a small word, or the same sum in capitals. */
const GAP = String.raw`(?:[\s:.|*_=(ⓧ⊗]|\([^()\d]{0,12}\)|[大小]写\)?|为|是|共?计|每[月年]|人民币|\b(?:is|of|shall be)\b|[零壹贰叁肆伍陆柒捌玖拾佰仟万亿元圆角分整正]){0,50}$`;
const labels = (start: string): RegExp[] =>
  RANKS.map((words) => new RegExp(`${start}(?:${words})${GAP}`, 'i'));
/** On a form, a name opens its line or its cell. In a contract it may stand in a sentence, unless it is of a part. */
const ON_FORMS = labels(String.raw`(?:^|[\n\t|]|  |(?<![a-z]) )\(?`);
const IN_SENTENCES = labels(
  String.raw`(?<![a-z]|(?:sub|net|tax|vat|line|page)[ -]|(?:不含税?|未税|税前|违约金?|保证金|押金|定金|预付|首付|首期|剩余|优惠|折扣|赔偿|本页|税额)[总的合计]{0,3}|不(?=含税))`,
);
const ANY_LABEL = new RegExp(RANKS.join('|'), 'i');
const LABEL_CHARACTERS = 70;

/** After a sum, these make it a rate, a bound, a quantity, or one cell of several. */
const NO_TOTAL = /^(?: ?(?:[%‰~]|以[上下内]|\/ ?(?![月年]|month|year)|[-至到] ?\d)|[ \t|]+[¥$€£]?-?\d)/i;
/** After these, even a bare number is money. After 合计 or Total it may count hours or boxes. */
const MONEY_CAPTION = /(?:金[额額]|租金|[总票]价|价款|价税合计)(?:\(元\))? ?: *$/;
const UNIT = /^(?:\p{L}| (?:[a-z]|平方|小时|公斤|[吨米]))/u;

/** A sum with no sign is in the currency that the document names, and so is one whose sign several currencies share. */
function withCurrency(text: string, { cents, currency }: AmountMention): Amount {
  const named = (pattern: RegExp): string | undefined => currencyIn(pattern.exec(text)?.[0] ?? '');
  const stated = named(/(?:币种|币别|货币|currency|amounts? (?:are )?in|total ?\().{1,12}/i);
  if (currency === 'USD' && !/USD|US\$|美[元金]/.test(text))
    return { cents, currency: named(/\b(?:HKD|TWD|AUD|CAD|SGD|NZD)\b|港[币幣]|[台臺][币幣]/) ?? currency };
  if (currency && currency !== 'CNY') return { cents, currency };
  const isJapanese = /[\u3041-\u30fa]{2}/.test(text);
  const local = isJapanese ? 'JPY' : currency || /\p{Script=Han}/u.test(text) ? 'CNY' : undefined;
  return { cents, currency: stated ?? named(/新[台臺][币幣]/) ?? local };
}

/** `text` is in NFKC. */
export function amountInText(text: string, genre: Genre): Amount | undefined {
  if (!genre && (text.length > MAX_FORM_CHARACTERS || !ANY_LABEL.test(text))) return undefined;
  const mentions = amountsIn(text);
  // Where figures are in thousands, a bare one is not what it seems.
  const isScaled = /单位 ?:? ?(?:人民币)?[千万亿百]|\([千万亿]元\)|in (?:thousands|millions)/i.test(text);
  const totals = mentions.filter(({ start, end, currency, isMoney, isCapital }) => {
    const [before, after] = [text.slice(Math.max(0, start - 12), start), text.slice(end, end + 12)];
    if (!isCapital && NO_TOTAL.test(after)) return false;
    if (currency) return true;
    return !isScaled && !UNIT.test(after) && (MONEY_CAPTION.test(before) || (genre && isMoney));
  });
  // A guidebook or an advertisement gives fares and rents too.
  const ranks = genre === 'deal' ? IN_SENTENCES : ON_FORMS.slice(0, genre ? undefined : -1);
  for (const [rank, label] of ranks.entries()) {
    let found = totals.filter(({ start }) => {
      const from = Math.max(0, start - LABEL_CHARACTERS);
      return label.test((from ? '…' : '') + text.slice(from, start));
    });
    // An invoice's captions are often drawn apart from its values. Its total is the only sum that is also in capitals.
    const isTaxInvoice = !rank && genre === 'invoice' && text.includes('价税合计');
    if (isTaxInvoice) found = [...found, ...mentions.filter(({ isCapital }) => isCapital)];
    if (!found.length && !isTaxInvoice) continue;
    if (agreed(found.map(({ cents }) => cents)) === undefined) return undefined;
    return withCurrency(text, found.find(({ currency }) => currency) ?? found[0]!);
  }
  // A ticket prints its fare with no caption.
  return genre === 'ticket'
    ? agreed(totals.filter(({ currency }) => currency).map((fare) => withCurrency(text, fare)))
    : undefined;
}

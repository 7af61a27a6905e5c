// What a document's first lines say: its title, its number, and whether it is about money.
import { hasUnclosed } from '../brackets';
import { agreed } from './agreed';
import { NUMBER_PATTERN } from './date-mentions';

/** An invoice, a travel ticket, or another record of a deal, such as a contract or a receipt. Only these are searched for sums in prose. */
export type Genre = 'invoice' | 'ticket' | 'deal' | undefined;

/** The title and the number stand among the first lines. */
const HEAD_LINES = 12;
/** A long official title is often broken after the issuer's name, so more than the first line is tried. */
const TITLE_LINES = 3;
const MAX_TITLE_LENGTH = 80;

/** An issuer's short name, a year in brackets and a serial, alone on a line. In a sentence it cites another document. */
const OWN_NUMBER = new RegExp(
  `^(?:(?:发文字号|文号):? ?)?([\\p{Script=Han}A-Z]{0,14} ?${NUMBER_PATTERN})\\s*(?:签发人.*)?$`,
  'u',
);
/** Above a title: the letterhead, the copy's serial, how secret or urgent it is, and the document's number. */
const LETTERHEAD =
  /^(?!.*关于).*文件$|^[\d\W]*$(?<!\p{L}.*)|^(?:绝密|机密|秘密|内部|特急|加急|急件|附件).{0,6}$|^签发人|^[A-Z]{1,2}\d{5,}$|^.{0,4}(?:编号|号码) ?:/u;
const OFFICIAL_TITLE = /^(?!.*[。,;]).*关于.+的.{1,6}$/;
const TITLE_CAPTION = /^【? *(?:公文|文件)?(?:标题|题名) *[】:： \t] *(\S.*)/;
const OFFICIAL_KIND = /(?:通知|通报|通告|公告|报告|请示|批复|意见|决定|决议|纪要|函)$/;
/** A sentence, a row of cells, a greeting, a form's entry, a date, or code. */
const NO_TITLE =
  /[。\t;{}<=]|\p{Script=Han},|[:,]$|[a-z]{3}\.(?: |$)|^(?:尊敬的|亲爱的|dear |hi |hello )|^(?:.{0,4}(?:日期|时间|[方人名称号])(?:\(.*\))?|date|from|to) ?:|^[\d\s年月日]+$|^【.{1,8}】[\d -]*$|记者 |:\/\//iu;
/** Two phrases around one comma, unless they greet. */
const HEADLINE = /^[^,]{4,20},[^,]{3,19}(?![好吗呢吧了])[\p{L}\p{N}”》)]$/u;
/** The first line of a wrapped paragraph is as long as the next, but for its indent. A headline is shorter by this much. */
const HEADLINE_MARGIN = 4;

const INVOICE =
  /^.{0,16}(?:[发發]票|电子客票|行程单)(?: ?\(.{1,12}\))?$|^(?:(?:tax|commercial|vat|sales) )?invoice\b[^a-z]*(?:(?:no|number|inv)\b.*)?$|\binvoice$/i;
const DEAL =
  /(?:合同|合约|协议|确认|通知)书(?:\(.*\))?$|(?:合同|合约|协议|租约|收据|[收借欠]条|凭证|小票|车票|票据|[订账帐回保]单|(?:报销|报价|结算|付款|收款|缴费|采购|销售|送货|借款|费用).{0,2}[单表])[\d\s-]*(?:\(.*\))?$|\b(?:contract|agreement|lease|receipt|bill|quotation|quote|purchase order|credit note|rechnung)\b[^a-z]*$/i;

/** A ticket's title, or the small print of a railway ticket, which has no title. */
const TICKET = /^.{0,8}[车船]票$|^限乘当日当次车|^仅供报销使用/m;
const MAX_TICKET_CHARACTERS = 300;

const fold = (line = ''): string => line.slice(0, 2 * MAX_TITLE_LENGTH).normalize('NFKC');

function isTitle(line: string, next = ''): boolean {
  if (!line || line.length > MAX_TITLE_LENGTH) return false;
  const folded = fold(line);
  const isHeadline = HEADLINE.test(folded) && line.length + HEADLINE_MARGIN <= next.length;
  return !NO_TITLE.test(isHeadline ? folded.replace(',', ' ') : folded);
}

function titleAmong(lines: string[]): string | undefined {
  const candidates = lines.filter((line) => !LETTERHEAD.test(fold(line))).slice(0, TITLE_LINES);
  // An official title that is too long for a line is broken anywhere.
  const joined = candidates.flatMap((line, i) => {
    const next = candidates[i + 1] ?? '';
    return line.includes('关于') && OFFICIAL_KIND.test(next) ? line + next : [];
  });
  const captioned = lines.map((line) => TITLE_CAPTION.exec(line)?.[1]).find(Boolean);
  const line =
    captioned ??
    [...candidates, ...joined].find((line) => OFFICIAL_TITLE.test(fold(line))) ??
    candidates[0] ??
    '';
  const title = line.replace(/^#+ |^(?:主题|subject|title)[:：] ?/i, '');
  const next = lines.includes(line) ? lines[lines.indexOf(line) + 1] : undefined;
  if (!isTitle(title, next)) return undefined;
  // A title that is broken inside brackets goes on in the next line.
  const whole = title + (next ?? '');
  return hasUnclosed(title) && isTitle(whole) && !hasUnclosed(whole) ? whole : title;
}

export function headingOf(text: string): { title?: string; number?: string; genre: Genre } {
  const lines: string[] = [];
  for (const [line] of text.matchAll(/\S[^\n]*/g)) if (lines.push(line.trim()) === HEAD_LINES) break;
  const numberAt = lines.findIndex((line) => line.includes('号') && OWN_NUMBER.test(fold(line)));
  const number = OWN_NUMBER.exec(fold(lines[numberAt]))?.[1]
    ?.replace(/[[(【](\d+)[\])】]/, '〔$1〕')
    .replaceAll(' ', '');
  const names = (pattern: RegExp, among: string[]): string | undefined =>
    among.find((line) => line.length <= 40 && !/[,。:]|关于/.test(fold(line)) && pattern.test(fold(line)));
  // An invoice's title may be drawn after its captions, or stand under the seller's address.
  const isTaxInvoice = /价税合计/.test(text) && /发票号码|开票日期/.test(text);
  const invoice = names(INVOICE, isTaxInvoice ? text.split(/\s+/) : lines.slice(0, 6));
  const isTicket = text.length <= MAX_TICKET_CHARACTERS && TICKET.test(text);
  const deal = names(DEAL, lines.slice(0, TITLE_LINES)) ? 'deal' : undefined;
  const genre = invoice || isTaxInvoice ? 'invoice' : isTicket ? 'ticket' : deal;
  return { title: invoice ?? titleAmong(lines.filter((_, i) => i !== numberAt)), number, genre };
}

const CODE = String.raw`([A-Z\d][A-Z\d/_.-]{1,38}[A-Z\d])(?![\p{L}\d])`;
const numbered = (words: string): RegExp =>
  new RegExp(String.raw`(?:^|[\s(])(?:${words})[ \t]*[:#.\t ][ \t:#]*${CODE}`, 'gimu');
const INVOICE_NUMBER = numbered(
  String.raw`[发發]票[号號][码碼]?|invoice ?(?:no|number|(?=#))|rechnungsnummer`,
);
const OTHER_NUMBER = numbered(
  String.raw`(?:合同|协议|订单|单据|票据|收据|文件|报告)?编 ?号|合同号|订单号|单号|票据号码|(?:contract|agreement|order|receipt|po) ?(?:no|number|(?=#))`,
);

/** The number that a form gives under a caption. `text` is in NFKC. */
export function numberInText(text: string, genre: Genre): string | undefined {
  const codes = (pattern: RegExp, within: string): string[] =>
    [...within.matchAll(pattern)].map(([, code]) => code!).filter((code) => /\d/.test(code));
  // Further down, a number is more often that of another document.
  const head = text.split(/\n+/, genre ? HEAD_LINES : TITLE_LINES).join('\n');
  if (genre !== 'invoice') return agreed(codes(OTHER_NUMBER, head));
  const captioned = codes(INVOICE_NUMBER, text);
  if (captioned.length || !text.includes('发票号码')) return agreed(captioned);
  // Where captions are drawn apart from values, the length tells: 8 digits beside an invoice code, and otherwise 20.
  return agreed(codes(text.includes('发票代码') ? /^(\d{8})$/gm : /^(\d{20})$/gm, text));
}

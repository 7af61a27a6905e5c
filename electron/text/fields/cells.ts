// A table's row states its fields in the cells whose headers name them.
import type { Fields } from '../../../shared/fields';
import { agreed } from './agreed';
import { currencyIn, parseAmount } from './amount-mentions';
import { isoDate, parseDate } from './dates';
import { partyName } from './parties';

const HEADERS = {
  date: /^(?:(?:开票|成文|发文|发布|签订|交易|提交|创建)?(?:日期|时间)|(?:invoice |issue )?date)$/i,
  title: /^(?:标题|题名|主题|title|subject)$/i,
  number: /^(?:文号|发文字号|发票号码?|合同编号|订单号|(?:invoice|contract|order) (?:no\.?|number))$/i,
  amount:
    /^(?:(?:总|合同|发票|报销|交易)?金额|价税合计|amount|total amount)(?: ?\((?:元|[A-Z]{3}|[美欧港日]元|[¥$€£])\))?$/i,
  currency: /^(?:币种|币别|货币|currency)$/i,
  from: /^(?:(?:甲方|销售方|销方|供应商|发文机关|发件人)(?:名称)?|seller|vendor|supplier|sender)$/i,
  to: /^(?:(?:乙方|购买方|购方|客户|收件人)(?:名称)?|buyer|customer|recipient)$/i,
};

export function fieldsInCells(headers: string[], cells: string[]): Fields {
  // A row that has gone from its table keeps its cells, though the columns may have changed since.
  if (headers.length !== cells.length) return {};
  const under = (name: keyof typeof HEADERS): { header: string; cell: string }[] =>
    headers
      .map((header, at) => ({ header: header.normalize('NFKC').trim(), cell: cells[at]!.trim() }))
      .filter(({ header, cell }) => cell && HEADERS[name].test(header));
  const texts = (name: keyof typeof HEADERS): string[] => under(name).map(({ cell }) => cell);

  const amounts = under('amount').map(({ header, cell }) => {
    const amount = parseAmount(cell);
    const [named] = texts('currency');
    const unnamed = /\p{Script=Han}/u.test(header) && !named ? 'CNY' : undefined;
    return amount && { ...amount, currency: currencyIn(named ?? header) ?? amount.currency ?? unnamed };
  });
  const date = agreed(texts('date').map(parseDate));
  const parties = [...texts('from'), ...texts('to')].map(partyName);
  return {
    date: date && isoDate(date),
    title: agreed(texts('title')),
    number: agreed(texts('number')),
    amount: agreed(amounts),
    parties: parties.length ? parties : undefined,
  };
}

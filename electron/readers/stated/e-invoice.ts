// An e-invoice's XML: China's (of 2019, the fully digital one, and rail and air tickets), UBL, and CII (ZUGFeRD, Factur-X).
import { Parser } from 'htmlparser2';
import type { Fields } from '../../../shared/fields';
import { dateInText, isoDate } from '../../text/fields/dates';
import { partyName } from '../../text/fields/parties';
import { localName } from '../formats/office/xml-text';

/** Each value's places, as the ends of element paths, the best first. A path that starts with a slash is whole. */
const PLACES = {
  number: [
    ...['InvoiceNo', 'InvoiceNumber', 'EIid'],
    ...['ElectronicInvoiceRailwayETicketNumber', 'ElectronicInvoiceAirTransportReceiptNumber'],
    ...['/Invoice/ID', '/CreditNote/ID', 'ExchangedDocument/ID', 'HeaderExchangedDocument/ID'],
  ],
  date: [
    ...['/Invoice/IssueDate', '/CreditNote/IssueDate', 'IssueDateTime/DateTimeString'],
    ...['IssueDate', 'IssueTime', 'DateOfIssue', 'RequestTime'],
  ],
  total: [
    ...['TaxInclusiveTotalAmount', 'TotalTax-includedAmount', 'TaxIncludedAmountInFigures'],
    ...['LegalMonetaryTotal/TaxInclusiveAmount', 'GrandTotalAmount', '/xbrl/TotalAmount', 'Fare'],
  ],
  currency: ['DocumentCurrencyCode', 'InvoiceCurrencyCode'],
  type: ['InvoiceTypeCode', 'ExchangedDocument/TypeCode'],
  seller: [
    ...['SellerName', 'NameOfSeller', 'IssueParty', 'SellerTradeParty/Name'],
    'AccountingSupplierParty/Party/PartyLegalEntity/RegistrationName',
    'AccountingSupplierParty/Party/PartyName/Name',
  ],
  buyer: [
    ...['BuyerName', 'NameOfPurchaser', 'BuyerTradeParty/Name'],
    'AccountingCustomerParty/Party/PartyLegalEntity/RegistrationName',
    'AccountingCustomerParty/Party/PartyName/Name',
  ],
};
const ROOT = /^\/(e?invoice|creditnote|crossindustry(invoice|document)|xbrl)\//i;
/** In UN/CEFACT's list of document types. A credit note's sums are written without their sign. */
const CREDIT_NOTE = '381';
const MAX_DEPTH = 12;

/** The path and text of each element that has text. */
function leavesOf(xml: string): [path: string, text: string][] {
  const [open, leaves]: [string[], [string, string][]] = [[''], []];
  let text = '';
  new Parser(
    {
      onopentagname(tag) {
        open.push(localName(tag));
        text = '';
      },
      ontext: (more) => (text += more),
      onclosetag() {
        if (text.trim() && open.length <= MAX_DEPTH) leaves.push([open.join('/'), text.trim()]);
        open.pop();
        text = '';
      },
    },
    { xmlMode: true },
  ).end(xml);
  return leaves;
}

/** Undefined for any other XML, a list of invoices included. */
export function invoiceIn(xml: string): Fields | undefined {
  const leaves = leavesOf(xml);
  const root = ROOT.exec(leaves[0]?.[0] ?? '')?.[1];
  if (!root) return undefined;
  function value(name: keyof typeof PLACES): string | undefined {
    for (const place of PLACES[name]) {
      const isThere = (path: string): boolean =>
        place[0] === '/' ? path === place : path.endsWith(`/${place}`);
      const found = leaves.find(([path]) => isThere(path));
      if (found) return found[1];
    }
    return undefined;
  }

  const [number, total, date] = [value('number'), Number(value('total')), dateInText(value('date') ?? '')];
  const cents = Math.round(100 * total);
  if (!number || !Number.isSafeInteger(cents)) return undefined;
  const isCredit = root === 'CreditNote' || value('type') === CREDIT_NOTE;
  const isChinese = /^(einvoice|xbrl)$/i.test(root);
  const currency = /^[A-Z]{3}$/.exec(value('currency') ?? (isChinese ? 'CNY' : ''))?.[0];
  const parties = [value('seller'), value('buyer')].flatMap((name) => (name ? partyName(name) : []));
  return {
    date: date && isoDate(date),
    title: isChinese ? '电子发票' : isCredit ? 'Credit note' : 'Invoice',
    number,
    amount: { cents: isCredit ? -Math.abs(cents) : cents, currency },
    parties: parties.length ? parties : undefined,
  };
}

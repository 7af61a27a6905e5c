import { expect, it } from 'vitest';
import { statedFields } from '../../../electron/readers/stated/stated';
import { fileOf } from '../../support/files';
import { attachment, compound, encoded, mail, msgStreams, ofd, pdf, zip } from '../../support/formats';
import { BUYER, invoice, invoiceXml } from '../../support/invoices';

const stated = (name, bytes) => statedFields(fileOf(name, bytes));
const XML = invoiceXml(invoice(1, '2024-03-05 10:30:00', '南山&amp;北辰有限公司', '1130.10'));
const FIELDS = {
  date: '2024-03-05',
  number: '24112000000000000001',
  amount: { cents: 113010, currency: 'CNY' },
  parties: ['南山&北辰有限公司', BUYER],
};

/** PDFium finds the objects of a file that has no table of them. */
const pdfWith = (xml) =>
  Buffer.from(`%PDF-1.7
1 0 obj<</Type/Catalog/Pages 2 0 R/Names<</EmbeddedFiles<</Names[(a.xml) 4 0 R]>>>>>>endobj
2 0 obj<</Type/Pages/Kids[3 0 R]/Count 1>>endobj
3 0 obj<</Type/Page/Parent 2 0 R/MediaBox[0 0 9 9]>>endobj
4 0 obj<</Type/Filespec/F(a.xml)/EF<</F 5 0 R>>>>endobj
5 0 obj<</Length ${Buffer.byteLength(xml)}>>stream\n${xml}\nendstream endobj
trailer<</Root 1 0 R>>`);

it.each([
  ['a.xml', XML, '电子发票'],
  ['gbk.xml', encoded(XML.replace('utf-8', 'GBK')), '电子发票'],
  ['utf-16.xml', Buffer.from(`\ufeff${XML}`, 'utf16le'), '电子发票'],
  ['a.ofd', ofd([[]], { 'Doc_0/Attachs/original_invoice.xml': XML }), undefined],
  ['a.pdf', pdfWith(XML), undefined],
  ['a.zip', zip({ 'a.xml': XML, 'a.pdf': pdfWith(XML) }), '电子发票'],
])('reads the e-invoice in %s', async (name, bytes, title) =>
  expect(await stated(name, bytes)).toEqual({ ...FIELDS, title }),
);

it('reads UBL, CII and a railway ticket, and passes over the numbers and dates of what they refer to', async () => {
  const ubl = `<CreditNote><cac:BillingReference><cbc:ID>OLD</cbc:ID><cbc:IssueDate>2023-01-01</cbc:IssueDate></cac:BillingReference>
    <cbc:ID>CN-7</cbc:ID><cbc:IssueDate>2024-03-05</cbc:IssueDate><cbc:DocumentCurrencyCode>SEK</cbc:DocumentCurrencyCode>
    <cac:AccountingSupplierParty><cac:Party><cac:PartyName><cbc:Name>Norr AB</cbc:Name></cac:PartyName></cac:Party></cac:AccountingSupplierParty>
    <cac:LegalMonetaryTotal><cbc:TaxInclusiveAmount>125</cbc:TaxInclusiveAmount></cac:LegalMonetaryTotal></CreditNote>`;
  expect(await stated('a.xml', ubl)).toEqual({
    ...{ date: '2024-03-05', title: 'Credit note', number: 'CN-7' },
    ...{ amount: { cents: -12500, currency: 'SEK' }, parties: ['Norr AB'] },
  });
  const cii = `<rsm:CrossIndustryInvoice><rsm:ExchangedDocument><ram:ID>R-9</ram:ID><ram:IssueDateTime>
    <udt:DateTimeString format="102">20240305</udt:DateTimeString></ram:IssueDateTime></rsm:ExchangedDocument>
    <ram:SellerTradeParty><ram:Name>Süd GmbH</ram:Name></ram:SellerTradeParty><ram:InvoiceCurrencyCode>EUR</ram:InvoiceCurrencyCode>
    <ram:GrandTotalAmount>529.87</ram:GrandTotalAmount></rsm:CrossIndustryInvoice>`;
  expect(await stated('a.pdf', pdfWith(cii))).toEqual({
    ...{ date: '2024-03-05', number: 'R-9' },
    ...{ amount: { cents: 52987, currency: 'EUR' }, parties: ['Süd GmbH'] },
  });
  const ticket = `<xbrli:xbrl><rai:TravelDate>2024-02-01</rai:TravelDate><rai:DateOfIssue>2024-03-05</rai:DateOfIssue><rai:Fare>72.50</rai:Fare>
    <rai:ElectronicInvoiceRailwayETicketNumber>1</rai:ElectronicInvoiceRailwayETicketNumber></xbrli:xbrl>`;
  expect(await stated('a.xml', ticket)).toMatchObject({ date: '2024-03-05', amount: { cents: 7250 } });
});

it('reads a mail’s headers, and the invoice that is attached to it', async () => {
  const name = `=?GBK?B?${encoded('王明').toString('base64')}?=`;
  const head = `Date: 2 Apr 2024 10:00 +0800\r\nFrom: ${name} <w@example.com>\r\nTo: "Park, Jo" <j@example.com>, <k@example.com>\r\n`;
  const bytes = Buffer.concat([
    Buffer.from(head),
    Buffer.from(mail('Claim', '请查收', attachment('a.xml', Buffer.from(XML)))),
  ]);
  expect(await stated('a.eml', bytes)).toEqual({
    ...FIELDS,
    ...{ date: '2024-04-02', title: 'Claim', parties: ['王明', 'Park, Jo', 'k@example.com'] },
  });
  expect(await stated('a.mht', bytes)).toEqual({});
  const circular = compound(
    msgStreams({ '0037001F': '放假', '0C1A001F': '人事部', '0E04001F': '甲; 乙; 丙; 丁' }),
  );
  expect(await stated('a.msg', circular)).toEqual({ title: '放假', parties: ['人事部'] });
});

it.each([
  ['other.xml', '<orders><InvoiceNo>1</InvoiceNo><GrandTotalAmount>5</GrandTotalAmount></orders>'],
  ['blank.xml', invoiceXml(invoice(1, '', '', ''))],
  ['two.zip', zip({ 'a.xml': XML, 'b.xml': invoiceXml(invoice(2, '2024-03-05', '南山', '1130.10')) })],
  ['plain.pdf', pdf('Invoice')],
  ['broken.pdf', '%PDF-1.7 and no more'],
  ['broken.ofd', 'PK\x03\x04'],
])('finds nothing stated in %s', async (name, bytes) => expect(await stated(name, bytes)).toEqual({}));

it('tells a file that is out of reach from one that states nothing', async () =>
  expect(await statedFields(`${fileOf('a.eml', '')}.gone`)).toBeNull());

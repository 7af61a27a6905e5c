// Model-written invoices, in the layouts of the real ones.
export const BUYER = '青禾文化传播有限公司';

/** As a PDF's text has it, where each caption stands beside its value. */
export const invoiceText = ({ number, date, seller, total }) => `电子发票（普通发票）
发票号码：${number}
开票日期：${date}
购买方信息 名称：${BUYER}
统一社会信用代码/纳税人识别号：91110108MA01ABCD2X
销售方信息 名称：${seller}
项目名称 规格型号 单位 数量 单价 金额 税率/征收率 税额
*办公用品*打印纸 A4 箱 1 1.00 1.00 13% 0.13
合计 ¥1.00 ¥0.13
价税合计（小写）¥${total}`;

export const invoiceXml = ({ number, date, seller, total }) => `<?xml version="1.0" encoding="utf-8"?>
<EInvoice><Header><EIid>${number}</EIid></Header><EInvoiceData>
<SellerInformation><SellerName>${seller}</SellerName></SellerInformation>
<BuyerInformation><BuyerName>${BUYER}</BuyerName></BuyerInformation>
<BasicInformation><TotalAmWithoutTax>1.00</TotalAmWithoutTax><TotalTax-includedAmount>${total}</TotalTax-includedAmount>
<RequestTime>2001-01-01 09:00:00</RequestTime></BasicInformation></EInvoiceData>
<TaxSupervisionInfo><InvoiceNumber>${number}</InvoiceNumber><IssueTime>${date}</IssueTime></TaxSupervisionInfo></EInvoice>`;

export const invoice = (serial, date, seller, total) => ({
  number: `2411200000000000${String(serial).padStart(4, '0')}`,
  date,
  seller,
  total,
});

// A few model-written documents to be found.
import { withSorted } from './service';

export const LEASE = '合同/0017.txt';

export const OFFICE = {
  [LEASE]:
    '租赁合同\n出租方：华东物流有限公司\n承租方：明远贸易有限公司\n甲方将位于浦东的仓库出租给乙方，用于存放货物。月租金12,800.00元，租期至2099年12月31日。\n联系电话：138 0013 8765\n2024年03月05日',
  '合同/0018.txt': '劳动合同\n甲方聘用乙方担任会计，月工资8,000元，试用期三个月。\n2023年11月20日',
  '合同/0019.txt':
    'Employment agreement\nThe café hires Zoë Müller as a cook from April 2, 2024, at $2,400.50 a month.',
  '通知/0020.txt':
    '关于召开安全生产会议的通知\n各部门：定于下周三在三楼召开会议，请准时参加。\n二〇二四年六月十八日',
  '通知/0021.txt': '仓库盘点通知\n月底盘点，当天停止发货。',
  '发票/0022.txt':
    '电子发票\n发票号码：24312000000098765432\n办公用品\n价税合计（大写）叁仟贰佰元整\n合同号HT230417',
  '其他/0023.txt': '红烧肉的做法：五花肉切块，焯水，加糖炒色，小火慢炖一小时。',
};

/** Gives the service `found`: a search's documents as { match: names }, in the list's order. */
export function finding(app) {
  async function found(search, query = {}) {
    const parts = {};
    for (const { match = 'like', name, row } of await app.list({ in: 'library', search, ...query }))
      (parts[match] ??= []).push(row ?? name.replace(/\.txt$/, ''));
    return parts;
  }
  return { ...app, found };
}

export async function withOffice(files = OFFICE) {
  const app = await withSorted(files);
  await app.idle();
  return finding(app);
}

export const marked = (text, hits) => hits.map(({ start, end }) => text.slice(start, end));

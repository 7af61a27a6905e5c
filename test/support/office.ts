// A records office's drive and its inbox, put together from model-written sentences, in mixed formats.
import { mail, workbook, zip } from './formats';

/** Each class's folder, how many examples it has, how it spells its years, and what its documents say. */
export const OFFICE = {
  '财务/报销': {
    examples: 15,
    year: '#年',
    titles: ['差旅费报销单', '办公用品报销单', '招待费报销单'],
    lines: [
      '报销人提交发票和付款凭证',
      '住宿费与交通费按标准报销',
      '出纳核对票据后支付报销款',
      '部门负责人已审批报销金额',
      '发票张数与报销明细一致',
    ],
  },
  '财务/预算': {
    examples: 8,
    year: '#年',
    titles: ['部门预算编制说明', '预算执行情况分析', '预算调整申请'],
    lines: [
      '收入预算与支出预算保持平衡',
      '项目经费按预算科目下达',
      '预算执行进度低于序时进度',
      '结转资金纳入下期预算',
      '压减一般性支出预算',
    ],
  },
  '行政/通知': {
    examples: 12,
    year: '#',
    titles: ['关于放假安排的通知', '关于办公楼停电检修的通知', '关于值班安排的通知'],
    lines: [
      '假期值班人员须保持电话畅通',
      '离开办公室前关闭门窗和电源',
      '物业将对办公楼进行检修',
      '公务车辆一律封存停驶',
      '食堂和班车暂停运行',
    ],
  },
  '行政/会议/纪要': {
    examples: 6,
    year: '#年度',
    titles: ['办公会会议纪要', '专题会议纪要'],
    lines: [
      '会议听取了各项议题的汇报',
      '会议审议并原则通过该方案',
      '主持人作总结讲话',
      '与会人员进行了讨论',
      '会议议定事项由专人督办',
    ],
  },
  '人事/通知': {
    examples: 9,
    year: '#年',
    titles: ['关于干部任免的通知', '关于职称评审的通知', '关于试用期转正的通知'],
    lines: [
      '经考察决定任命其为科长',
      '免去其原任职务',
      '职称申报材料交人事处审核',
      '试用期考核合格予以转正',
      '任职资格自聘任之日起计算',
    ],
  },
  合同: {
    examples: 3,
    titles: ['设备采购合同', '房屋租赁合同'],
    lines: [
      '甲方与乙方协商一致签订本合同',
      '违约方应向守约方支付违约金',
      '本合同一式两份双方盖章生效',
      '乙方按约定期限交付',
      '争议提交仲裁解决',
    ],
  },
};

const FORMATS = {
  txt: (lines) => lines.join('\n'),
  docx: (lines) =>
    zip({ 'word/document.xml': lines.map((line) => `<w:p><w:r><w:t>${line}</w:t></w:r></w:p>`).join('') }),
  xlsx: (lines) => workbook({ Sheet1: lines.map((line) => [line]) }),
  html: (lines) => `<!doctype html><meta charset="utf-8">${lines.map((line) => `<p>${line}</p>`).join('')}`,
  eml: ([subject, ...lines]) => mail(subject, lines.join('\n')),
};

/** The `n`th document of a class, with an amount and an ID that look like dates. */
function documentOf({ titles, lines }, n, ...dateLines) {
  const [ending, write] = Object.entries(FORMATS)[n % 5];
  const title = titles[n % titles.length];
  const body = [0, 1, 2].map((i) => `${lines[(n + i * (1 + (n % 4))) % 5]}。`);
  return {
    title,
    ending,
    bytes: write([title, ...body, `单号：2019030${n % 9}，计${2000 + n}元。`, ...dateLines]),
  };
}

const folderFor = (path, year) =>
  OFFICE[path].year ? `${path}/${OFFICE[path].year.replace('#', year)}` : path;

/** As { path: bytes }, from the years 2022 and 2023. */
export function officeDrive() {
  const files = Object.entries(OFFICE).flatMap(([path, kind]) =>
    Array.from({ length: kind.examples }, (_, n) => {
      const { title, ending, bytes } = documentOf(kind, n, `${2022 + (n % 2)}年${1 + (n % 12)}月8日`);
      return [`${folderFor(path, 2022 + (n % 2))}/${title}${n + 1}.${ending}`, bytes];
    }),
  );
  return Object.fromEntries(files);
}

/** Documents of each class with its path, the folder that each belongs in, and where its year is to be found. */
export function officeInbox() {
  return Object.entries(OFFICE).flatMap(([path, kind], k) =>
    [
      { year: 2023, source: 'name', name: (title) => `2023年5月${title}`, dateLines: [] },
      { year: 2024, source: 'name', name: (title) => `${title}20240301`, dateLines: [] },
      { year: 2024, source: 'text', name: () => `扫描00${k}1`, dateLines: ['二〇二四年三月一日'] },
      { year: 2022, source: 'text', name: () => `扫描00${k}2`, dateLines: [`某局发〔2022〕${k + 1}号`] },
      { year: 2023, source: 'file', name: () => `扫描201${k}`, dateLines: [] },
    ].map(({ year, source, name, dateLines }, n) => {
      const { title, ending, bytes } = documentOf(kind, 20 + n, ...dateLines);
      const folder = folderFor(path, year);
      return { name: `${name(title)}.${ending}`, bytes, title, path, folder, source: kind.year && source };
    }),
  );
}

/** The time to give the inbox's files. */
export const INBOX_TIME = new Date(2023, 5, 15);

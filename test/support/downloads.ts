// A model-written Downloads folder of an office worker, and the week after. A third of it has no text. Of the rest, some
// comes on forms, as invoices and statements do, and most is prose: the sample's, with those that it has between classes.
import { createHash } from 'node:crypto';
import { mkdirSync, readdirSync, readFileSync, statSync, utimesSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { Transformer } from '@napi-rs/image';
import { createRandom } from '../../electron/learn/math/random';
import sample from '../../electron/service/library/sample/zh.json';
import { encoded, mail, pdfOf, typed, workbook, zip } from './formats';
import { invoice, invoiceText } from './invoices';

/** As it is typed or pasted. Only files with no text have rules, and projects, which have no subject. */
export const CLASS_LIST = `类别,说明,类型,文件名含,正文含
合同协议,甲方、乙方、违约、签订,,,
财务报销,报销、差旅费、借款、补助,,,
人事招聘,简历、面试、岗位、候选人,,,
会议纪要,会议、主持、讨论、决定,,,
行政通知,通知、放假、各部门、全体员工,,,
技术支持,故障、电脑、系统、工单,,,
发票,电子发票、发票号码、价税合计,,,
银行账单,银行、信用卡、账单、还款,,,
出行,火车票、航班、酒店、行程,,,
代码,源代码、项目、npm、安装依赖,,,
照片,,图片,,
软件,,程序,,
压缩包,,压缩包,,
影音,,音频;视频,,`;

const words = (text) => text.split(' ');
const SELLERS = words(
  '云岭办公用品 北岸餐饮管理 杏林大药房 迅达出行科技 青石书店 绿洲超市 远山石油销售 白鹭通信',
);
const CITIES = words('北京 上海 杭州 成都 武汉 西安 南京 厦门');
const PROGRAMS = words(
  'WeChatSetup.exe ChromeSetup.exe 7z2408-x64.exe node-v20.11.0-x64.msi 腾讯会议.dmg WPS_Setup.exe 打印机驱动.exe app-release.apk',
);
const ARCHIVES = words('素材.rar fonts.7z 课件打包.rar backup.tar.gz 图标.zip');
const MEDIA = words('录音.m4a VID_2024.mp4 晚风.mp3 培训回放.mkv 屏幕录制.mov');
const COPY_MARKS = [' (1)', '(1)', ' - 副本', ' (2)'];

const noise = (seed, size = 600) => createHash('shake256', { outputLength: size }).update(seed).digest();
const marked = (name, mark) => name.replace(/(\.tar)?\.\w+$/, (ending) => mark + ending);
const lines = (text) => text.split('\n').flatMap((line) => line.match(/.{1,44}/g) ?? []);

function asPdf(text) {
  const all = lines(text);
  const pages = Array.from({ length: Math.ceil(all.length / 5) }, (_, page) =>
    all.slice(5 * page, 5 * page + 5),
  );
  return pdfOf(pages.map((page) => page.map((line, i) => typed(line, `1 0 0 1 20 ${84 - 17 * i}`)).join('')));
}

const asDocx = (text) =>
  zip({
    'word/document.xml': `<w:document><w:body>${text.replace(/.+/g, '<w:p><w:r><w:t>$&</w:t></w:r></w:p>')}</w:body></w:document>`,
  });

const FORMATS = [
  ['docx', asDocx],
  ['pdf', asPdf],
  ['docx', asDocx],
  ['txt', (text) => encoded(text.replaceAll('\n', '\r\n'))],
  ['pdf', asPdf],
  ['eml', (text) => mail(text.split('\n')[0], text)],
];

function photo(seed, format) {
  const bytes = noise(seed, 90);
  const blots = Array.from({ length: 20 }, (_, i) => {
    const [x, y, radius, green] = bytes.subarray(4 * i);
    return `<circle cx="${1.25 * x}" cy="${120 + y / 2}" r="${6 + radius / 10}" fill="rgb(30,${60 + green / 2},40)"/>`;
  });
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="320" height="240">
    <path d="M0 130Q80 ${bytes[80] / 3} 160 120T320 100V240H0" fill="#465"/>${blots.join('')}</svg>`;
  const picture = Transformer.fromSvg(svg, '#8be');
  return format === 'png' ? picture.pngSync() : picture.jpegSync(60);
}

const scanOf = (name) => readFileSync(`test/fixtures/downloads/${name}.jpg`);

/** A page that is the size of its picture. */
const scannedPdf = (jpeg) =>
  Buffer.from(
    pdfOf(['540 0 0 300 0 0 cm/I Do'], { jpeg })
      .toString('latin1')
      .replace('600/Height 100/ColorSpace/DeviceGray', '720/Height 400/ColorSpace/DeviceRGB')
      .replace('MediaBox[0 0 600 100]', 'MediaBox[0 0 540 300]'),
    'latin1',
  );

/** Two lists of { name, bytes, label }. A copy has `isCopy`, and a file that fits no class has no label. */
export function downloads(seed = 1) {
  const random = createRandom(seed);
  const below = (n) => Math.floor(n * random());
  const pick = (list) => list[below(list.length)];
  const draw = (list) => list.splice(below(list.length), 1)[0];
  const two = (n) => String(n).padStart(2, '0');
  const day = () => `2024年${two(1 + below(12))}月${two(1 + below(28))}日`;
  const money = (most) => (below(100 * most) / 100).toFixed(2);
  let serial = 0;

  const unused = Object.fromEntries(
    Object.entries(sample.sorted).map(([label, texts]) => [label, Object.entries(texts)]),
  );
  const prose = (label, [title, body]) => {
    const [ending, write] = pick(FORMATS);
    // A quarter come under a name that says nothing.
    const name = below(4)
      ? title
      : pick([`新建文档${serial}`, `未命名${serial}`, noise(title, 8).toString('hex')]);
    return [`${name}.${ending}`, write(`${title}\n${body}`), label];
  };
  const binary = (names, label) => () => {
    const name = marked(pick(names), `_${serial}`);
    const bytes = noise(name);
    return [name, name.endsWith('.zip') ? zip({ 'icon.ico': bytes }) : bytes, label];
  };
  const make = {
    ...Object.fromEntries(
      Object.keys(unused).map((label) => [label, () => prose(label, draw(unused[label]))]),
    ),
    invoice() {
      const facts = invoice(serial, day(), `${pick(SELLERS)}有限公司`, money(2000));
      return [`${pick(['dzfp_', '', '电子发票_'])}${facts.number}.pdf`, asPdf(invoiceText(facts)), '发票'];
    },
    statement() {
      const rows = Array.from({ length: 4 }, () => [
        day(),
        pick(['消费', '转账', '代扣']),
        pick(SELLERS),
        money(900),
      ]);
      if (below(3))
        return [
          `statement_${serial}.pdf`,
          asPdf(
            `云岭银行信用卡对账单\n账单日：${day()}\n本期应还金额 ${money(9000)}元 最低还款额 ${money(900)}元\n${rows.map((row) => row.join(' ')).join('\n')}\n请于到期还款日前还款。`,
          ),
          '银行账单',
        ];
      const sheet = [
        ['北岸银行个人账户交易明细'],
        ['交易日期', '摘要', '对方户名', '金额', '余额'],
        ...rows.map((row) => [...row, money(50_000)]),
      ];
      return [`交易明细${serial}.xlsx`, workbook({ 明细: sheet }), '银行账单'];
    },
    trip() {
      const [from, to] = [pick(CITIES.slice(0, 4)), pick(CITIES.slice(4))];
      const [name, text] = pick([
        [
          'E',
          `铁路电子客票 行程信息提示\n${from}站 G${below(900)}次 ${to}站\n${day()} ${two(6 + below(14))}:15开 ${1 + below(8)}车 二等座\n票价 ${money(700)}元 请持购票证件检票乘车。`,
        ],
        [
          'itinerary_',
          `电子客票行程单\n航班号 YL${1000 + below(900)} ${from}至${to} 经济舱\n起飞时间 ${day()}\n票价 ${money(1800)}元 机场建设费 50元\n请提前两小时到机场办理值机。`,
        ],
        [
          '订单',
          `酒店预订确认单\n${to}湖畔酒店 大床房 ${1 + below(3)}晚\n入住日期 ${day()}，十四点后办理入住\n房费 ${money(1500)}元，含早餐。入住前一天可免费取消。`,
        ],
      ]);
      return [`${name}${100_000 + below(899_999)}.pdf`, asPdf(text), '出行'];
    },
    photo() {
      const name = pick([
        `IMG_${2000 + serial}.jpg`,
        `微信图片_2024${10_000 + serial}.jpg`,
        `壁纸${serial}.png`,
      ]);
      return [name, photo(name, name.slice(-3)), '照片'];
    },
    heic: binary(['IMG.HEIC'], '照片'),
    program: binary(PROGRAMS, '软件'),
    archive: binary(ARCHIVES, '压缩包'),
    media: binary(MEDIA, '影音'),
  };
  const fileOf = ([name, bytes, label]) => ({ name, bytes, label });
  const some = (counts) =>
    Object.entries(counts).flatMap(([kind, count]) =>
      Array.from({ length: count }, () => (serial++, fileOf(make[kind]()))),
    );
  const copiesOf = ([...files], count) =>
    Array.from({ length: count }, () => draw(files)).map((file) => ({
      ...file,
      name: marked(file.name, pick(COPY_MARKS)),
      isCopy: true,
    }));

  const loose = [
    ...some({ 合同协议: 20, 财务报销: 16, 人事招聘: 14, 会议纪要: 18, 行政通知: 18, 技术支持: 12 }),
    ...some({
      invoice: 34,
      statement: 14,
      trip: 16,
      photo: 38,
      heic: 6,
      program: 28,
      archive: 16,
      media: 12,
    }),
    ...[
      ['扫描0001.jpg', scanOf('contract'), '合同协议'],
      ['扫描0002.pdf', scannedPdf(scanOf('agreement')), '合同协议'],
      ['扫描0003.jpg', scanOf('notice'), '行政通知'],
      ['IMG_7781.jpg', scanOf('minutes'), '会议纪要'],
      ['Scan_0005.jpg', scanOf('claim'), '财务报销'],
      ...Object.entries(sample.unsorted)
        .slice(-2)
        .map((text) => prose(undefined, text)),
      ['平面图.dwg', noise('plan')],
      ['SourceHanSans.otf', noise('font')],
    ].map(fileOf),
  ];
  const project = Object.entries({
    'README.md': '# 记账小工具\n\n一个记录日常开销的小项目。先运行 npm install 安装依赖，再运行 npm start。',
    'package.json': '{ "name": "ledger", "version": "1.0.0", "scripts": { "start": "node src/index.js" } }',
    'src/index.js': "import { total } from './sum.js';\nconsole.log(total([1, 2]));",
    'src/sum.js': 'export const total = (list) => list.reduce((a, b) => a + b, 0);',
    'assets/logo.png': photo('logo', 'png'),
  }).map(([name, bytes]) => fileOf([`ledger-main/${name}`, bytes, '代码']));
  const first = [
    ...loose,
    ...project,
    ...copiesOf(
      loose.filter(({ label }) => label),
      24,
    ),
  ];
  const next = [
    ...some({ 合同协议: 1, 财务报销: 1, 人事招聘: 1, 会议纪要: 1, 行政通知: 1, 技术支持: 1 }),
    ...some({ invoice: 3, statement: 1, trip: 1, photo: 3, program: 2, archive: 1 }),
    fileOf(['扫描0001.jpg', scanOf('later'), '行政通知']),
    ...copiesOf(
      first.filter(({ label }) => label === '发票'),
      2,
    ).map((file) => ({ ...file, name: marked(file.name, ' (3)') })),
  ];
  return { first, next };
}

export function download(files, folder, time = 1.73e9) {
  for (const { name, bytes } of files) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), bytes);
    utimesSync(join(folder, name), time, (time += 60));
  }
}

const hashOf = (bytes) => createHash('sha256').update(bytes).digest('hex');

/** Every file and folder as { path: its bytes' hash and its time }, journals aside. */
export function snapshot(folder) {
  const names = readdirSync(folder, { recursive: true }).map((name) => name.replaceAll('\\', '/'));
  return Object.fromEntries(
    names
      .filter((name) => !name.startsWith('.guilei'))
      .map((name) => {
        const stats = statSync(join(folder, name));
        return [
          name,
          stats.isFile()
            ? `${hashOf(readFileSync(join(folder, name)))} ${Math.round(stats.mtimeMs)}`
            : 'folder',
        ];
      }),
  );
}

/**
 * By the bytes on disk. A file is right in its class's folder, and a copy among those set aside while its original is
 * right. One that fits no class counts as left.
 */
export function score(files, target) {
  const found = Object.entries(snapshot(target));
  const result = { right: 0, wrong: [], left: [] };
  for (const { name, bytes, label, isCopy } of files) {
    const hash = hashOf(bytes);
    const folders = found.flatMap(([path, stamp]) => (stamp.startsWith(hash) ? path.split('/')[0] : []));
    const filed = folders.filter((folder) => folder !== '副本（归类）');
    if (!filed.length || (isCopy && folders.length < 2)) result.left.push(name);
    else if (filed.length === 1 && filed[0] === label) result.right++;
    else result.wrong.push(`${name} in ${filed}`);
  }
  return result;
}

import { writeFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { parseSearch } from '../../../electron/text/search';
import { fileOf, folderOf, sortedFiles } from '../../support/files';
import { finding, marked, OFFICE, withOffice } from '../../support/finding';
import { withPack } from '../../support/pack';
import { openReleased } from '../../support/released';
import { openService } from '../../support/service';

const NONSENSE = ['xqzjvk', 'asdfgh qwrtyp', '魑犇仓曱', '锟斤拷烫烫烫', '啊啊啊啊', '98989898', '？！'];

describe('ranked search', () => {
  it('finds a lease by what is remembered of it, and says how it matched', async () => {
    const app = await withOffice();
    for (const search of ['12800', '2024年3月', '2024-03-05'])
      expect((await app.found(search)).exact, search).toEqual(['0017']);
    for (const search of ['仓库租赁合同', '租仓库的合同'])
      expect((await app.found(search)).most, search).toEqual(['0017']);
    expect(await app.found('仓库 盘点')).toEqual({ exact: ['0021'], some: ['0017'] });
    expect(await app.found('hiring cooks')).toEqual({ some: ['0019'] });
    for (const search of NONSENSE) expect(await app.found(search), search).toEqual({});
  });

  it('keeps quotation marks exact, among loose words too', async () => {
    const app = await withOffice();
    for (const search of ['"仓库租赁合同"', '“2024-03-05”', '"12800"'])
      expect(await app.found(search), search).toEqual({});
    expect(await app.found('"盘点" 仓库租赁合同')).toEqual({});
    expect(await app.found('"试用期" 会计的劳动合同')).toEqual({ most: ['0018'] });
  });

  it('shows the passage that has most of the words, and marks them in the document', async () => {
    const filler = '本市气候温和，四季分明。'.repeat(200);
    const app = await withOffice({
      ...OFFICE,
      '其他/长.txt': `码头很多。${filler}新码头的吊车已经检修完毕。${filler}`,
    });
    const [row] = await app.list({ in: 'library', search: '码头吊车检修' });
    expect(row).toMatchObject({ name: '长.txt', match: 'most' });
    expect(marked(row.excerpt, row.hits.excerpt)).toEqual(['码头', '吊车', '检修']);
    const { text, hits } = await app.call('documents.text', {
      documentId: row.id,
      search: '码头吊车检修',
      isLoose: true,
    });
    expect(marked(text, hits)).toEqual(['码头', '码头', '吊车', '检修']);
  });

  it('leaves loose matches out of "all results" unless they are asked for', async () => {
    const app = await withOffice();
    const query = { in: 'library', search: '仓库 盘点' };
    const { rows, parts } = await app.call('documents.list', { query, offset: 0, limit: 9 });
    expect(parts).toEqual([
      { match: 'exact', documents: 1 },
      { match: 'some', documents: 1 },
    ]);
    expect(await app.call('documents.ids', { query, from: 0, to: 9 })).toEqual([rows[0].id]);
    expect(await app.call('documents.ids', { query, from: 0, to: 9, withLoose: true })).toEqual(
      rows.map(({ id }) => id),
    );
  });

  it('keeps to the filters, however many better matches lie outside them, and follows edits', async () => {
    const many = Array.from({ length: 600 }, (_, n) => [`别处/${n}.txt`, `仓库的租赁和合同 ${n}`]);
    const app = await withOffice({ ...OFFICE, ...Object.fromEntries(many) });
    const within = { classId: await app.classId('合同') };
    expect((await app.found('仓库租赁合同', within)).most).toEqual(['0017']);
    await app.call('documents.label', {
      ids: [await app.idOf('0017.txt', { in: 'library', ...within })],
      name: '通知',
    });
    expect((await app.found('仓库租赁合同', within)).most).toBeUndefined();
    await app.call('library.undo');
    expect((await app.found('仓库租赁合同', within)).most).toEqual(['0017']);
  });

  withPack(
    'finds by meaning in either language, after the words, and still nothing for nonsense',
    async (dataFolder) => {
      const app = finding(openService(dataFolder));
      await app.run('library.add', { path: folderOf(OFFICE) });
      await app.idle();
      const query = { in: 'library', search: '租仓库的合同' };
      expect(await app.call('documents.list', { query, offset: 0, limit: 9, atOnce: true })).toMatchObject({
        isPending: true,
        rows: [{ name: '0017.txt', match: 'most' }],
      });
      await app.found('warehouse');
      await app.until(async () => !(await app.overview()).unencoded);
      expect((await app.found('warehouse lease')).meaning[0]).toBe('0017');
      expect((await app.found('safety meeting')).meaning).toEqual(['0020']);
      expect((await app.found('咖啡馆聘用厨师')).meaning[0]).toBe('0019');
      for (const search of [...NONSENSE, 'volcano eruption', '"warehouse lease"'])
        expect(await app.found(search), search).toEqual({});
      await app.call('documents.remove', { ids: [await app.idOf('0020.txt')] });
      expect(await app.found('safety meeting')).toEqual({});
    },
  );
});

describe('any spelling', () => {
  it('finds dates, sums, parts of long numbers and accented words, and marks each', async () => {
    const app = await withOffice();
    const cases = [
      [
        '0017',
        '2024年03月05日',
        [
          '2024/3/5',
          '2024.03.05',
          '20240305',
          '２０２４年３月５日',
          'March 5, 2024',
          '5 Mar 2024',
          '3月5日',
          '2024-3',
          '二〇二四年三月',
          '05/03/2024',
        ],
      ],
      ['0017', '2099年12月31日', ['2099-12-31']],
      ['0017', '12,800.00元', ['12800元', '¥12800', '1.28万', '12800.0', '壹万贰仟捌佰元', '一万二千八百元']],
      ['0017', '138 0013 8765', ['13800138765', '138-0013-8765', '00138765']],
      ['0019', 'April 2, 2024', ['2024年4月2日', '2024-04']],
      ['0019', '$2,400.50', ['2400.5']],
      ['0019', 'café', ['cafe', 'CAFÉ', 'cafe\u0301']],
      ['0019', 'Müller', ['muller']],
      ['0020', '二〇二四年六月十八日', ['2024-06-18']],
      ['0022', '叁仟贰佰元整', ['3200']],
      ['0022', '98765432', ['98765432']],
      ['0022', '230417', ['230417']],
    ];
    for (const [name, spelled, searches] of cases) {
      for (const search of searches) {
        expect((await app.found(search)).exact, search).toEqual([name]);
        const { text, hits } = await app.call('documents.text', {
          documentId: await app.idOf(`${name}.txt`),
          search,
        });
        expect(marked(text, hits), search).toEqual([spelled]);
      }
    }
    expect((await app.found('月租金12800元')).exact).toEqual(['0017']);
    expect((await app.found('2024年')).exact.sort()).toEqual(['0017', '0019', '0020']);
  });

  it('does not take one number or date for another', async () => {
    const app = await withOffice({
      ...OFFICE,
      '其他/数.txt': '合计1280000元，第3页，共5条。增长3.5倍，完成90%。2024年的年度报告。',
    });
    for (const search of [
      '1280',
      '128000',
      '2024-03-06',
      '2023年3月',
      '2024年1月',
      '876',
      '第3条',
      '3.5%',
      '2024年度报告',
      '2400.05',
    ])
      expect((await app.found(search)).exact, search).toBeUndefined();
    expect((await app.found('12800')).exact).toEqual(['0017']);
  });

  it('reads a sum in Chinese numerals without 元, and leaves words alone', async () => {
    const sums = {
      十五万: 150000,
      两万三千: 23000,
      两万三: 23000,
      九万六千: 96000,
      一千五: 1500,
      一万零三: 10003,
    };
    const more = {
      一亿二: 120000000,
      三百二十万: 3200000,
      玖万陆仟: 96000,
      两万三千块: 23000,
      十五万的货款: 150000,
    };
    const amounts = new Set([...Object.values({ ...sums, ...more }), 1, 3, 10001, 1e4, 1e5, 1e7, 20003]);
    const app = await withOffice({
      ...Object.fromEntries(
        [...amounts].map((n, i) => [`款/${'abcdefghijklmnop'[i]}.txt`, `火急，货款${n}元`]),
      ),
      '款/话.txt': '万一下雨，千万别来。十万火急，三月再说。',
    });
    for (const [search, n] of Object.entries({ ...sums, ...more }))
      expect((await app.found(search)).exact, search).toEqual(['abcdefghijklmnop'[[...amounts].indexOf(n)]]);
    for (const search of ['万一', '千万', '三月', '十万火急'])
      expect((await app.found(search)).exact, search).toEqual(['话']);
  });

  it('takes a month or a date in a run of Chinese as it does between spaces', async () => {
    const app = await withOffice({
      '票/甲.txt': '发票\n西溪酒店\n2026-03-05',
      '票/乙.txt': '发票\n西溪酒店，鲜花\n2025-05-05',
      '票/丙.txt': '收据\n北辰物流\n2024-03-09',
    });
    const searches = '西溪 三月,西溪三月,西溪三月的发票,三月的发票,3月份发票,西溪的三月,西溪 March,西溪march';
    for (const search of [...searches.split(','), '西溪3月5日的发票', '2026年的发票', '西溪2026年3月'])
      expect((await app.found(search)).exact, search).toEqual(['甲']);
    expect((await app.found('西溪 May')).exact).toEqual(['乙']);
    for (const search of ['西溪四月', '五月花', '西溪 may', '"西溪三月"'])
      expect((await app.found(search)).exact, search).toBeUndefined();
  });

  it('lists exactly the texts in which it can mark a hit', async () => {
    const pieces =
      '合同 第 条 元 万 年 月 日 号 - , . / % ¥ 3 05 12 800 2024 0013 13800138765 二〇二四 壹万 HT é e\u0301 March'.split(
        ' ',
      );
    const joined = (parts, maxLength) =>
      fc
        .array(fc.constantFrom(...parts), { minLength: 1, maxLength, size: 'max' })
        .map((some) => some.join(''));
    const nameOf = (n) => String.fromCharCode(0x5f00 + n);
    const texts = fc
      .sample(joined([...pieces, ' '], 40), { seed: 1, numRuns: 40 })
      .map((text) => `正文：${text}`);
    const app = await withOffice(Object.fromEntries(texts.map((text, n) => [`类/${nameOf(n)}.txt`, text])));
    for (const search of fc.sample(joined(pieces, 3), { seed: 2, numRuns: 150 })) {
      const { findHits } = parseSearch(search);
      const expected = texts.flatMap((text, n) => (findHits(text).length ? nameOf(n) : []));
      expect(((await app.found(search)).exact ?? []).sort(), search).toEqual(expected);
    }
  });

  it('finds what a person has corrected a field to, until that is undone', async () => {
    const app = await withOffice();
    const typed = { title: '食堂菜谱', date: '2021-7-9', amount: '4500' };
    await app.call('fields.correct', { documentId: await app.idOf('0023.txt'), typed });
    await app.idle();
    expect((await app.found('菜谱 2021年7月 4,500')).exact).toEqual(['0023']);
    await app.call('library.undo');
    expect(await app.found('菜谱')).toEqual({});
  });

  it('reads names the same way, also with accents as a Mac writes them', async () => {
    const app = await withOffice({
      ...OFFICE,
      '其他/20220708 Re\u0301sume\u0301.txt': '无',
      '其他/厂房买卖协议.bin': '\0\0',
    });
    for (const search of ['2022年7月8日', 'resume', 'résumé']) {
      const [row, ...others] = await app.list({ in: 'library', search });
      expect([row.name.slice(0, 8), row.hits.name.length, others], search).toEqual(['20220708', 1, []]);
    }
    expect(await app.found('买卖厂房的协议')).toEqual({ most: ['厂房买卖协议.bin'] });
  });

  it('searches a row’s other cells, as they are after a rescan, a removal and its undoing', async () => {
    const table = (city) =>
      `类别,内容,城市,单号\n投诉,快递三天没有送到,${city},SF1029384756\n投诉,快递三天没有送到,成都,SF5550001111\n表扬,师傅上门很及时,北京,SF7770002222\n`;
    const path = fileOf('工单.csv', table('杭州'));
    const app = finding(openService());
    const add = () =>
      app.run('library.add', { path, choice: { textColumns: ['内容'], labelColumn: '类别' } }).then(app.idle);
    await add();
    expect((await app.found('杭州 快递')).exact).toEqual([2]);
    const [row] = await app.list({ in: 'library', search: '384756' });
    expect(row.cells.flatMap((cell, i) => marked(cell, row.hits.cells[i]))).toEqual(['384756']);
    expect((await app.found('"杭州SF1029384756"')).exact).toBeUndefined();
    writeFileSync(path, table('苏州市'));
    await add();
    expect([await app.found('杭州'), await app.found('苏州')]).toEqual([{}, { exact: [2] }]);
    await app.call('documents.remove', {
      ids: [await app.list({ in: 'library', search: '苏州' }).then(([{ id }]) => id)],
    });
    expect(await app.found('苏州')).toEqual({});
    await app.call('library.undo');
    await app.idle();
    expect(await app.found('苏州')).toEqual({ exact: [2] });
  });
});

it('finds documents like any one, with no model and no pack', async () => {
  const app = await withOffice({
    ...sortedFiles(),
    '其他/厂房买卖协议.bin': '\0\0',
    '其他/厂房买卖协议（草稿）.bin': '\0\0\0',
  });
  const rows = await app.list({ in: 'library', type: 'txt' });
  let same = 0;
  const sample = rows.filter((_, i) => i % 2 === 0);
  for (const { id, label } of sample) {
    const like = await app.list({ in: 'library', like: id });
    expect(like.map((row) => row.id)).not.toContain(id);
    same += Number(like[0]?.label === label);
  }
  // By chance it would be one in six.
  expect(same / sample.length).toBeGreaterThan(0.7);
  const like = await app.idOf('厂房买卖协议.bin');
  expect((await app.found(undefined, { like })).like[0]).toBe('厂房买卖协议（草稿）.bin');
  expect(await app.call('documents.ids', { query: { in: 'library', like }, from: 0, to: 9 })).toEqual([]);
});

it('gives an earlier release’s library the new index by itself', async () => {
  const app = finding(await openReleased(4));
  // Its text says 八千七百二十元, which no earlier index had as a number.
  expect((await app.found('8,720')).exact).toEqual(['公务卡六月对账说明']);
});

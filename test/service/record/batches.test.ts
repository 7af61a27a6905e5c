// What a batch must say of a document that was confirmed or filed, whatever then happens to its file.
import fs from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { CONTRACT, folderOf, sortedFiles, unsortedFiles } from '../../support/files';
import { pdf, zip } from '../../support/formats';
import { changesIn, LINE, shown, TEXTS } from '../../support/record';
import { AUTO, trained } from '../../support/service';

describe('a batch’s document', () => {
  async function batch(files) {
    const app = await trained();
    const [inbox, archive] = [folderOf(files), folderOf()];
    const rescan = async () => changesIn((await app.run('batches.classify', { path: inbox })).outcome);
    await rescan();
    const [{ id: batchId }] = (await app.overview()).batches;
    const inTab = (status) => app.list({ in: 'batch', batchId, status });
    const find = async (name) => {
      for (const status of ['filed', 'confirmed', 'sure', 'unsure', 'unreadable']) {
        const row = (await inTab(status)).find((row) => row.name === name);
        if (row) return { ...row, status };
      }
    };
    const label = async (name, to) => app.call('documents.label', { ids: [(await find(name)).id], name: to });
    async function file(move, into = archive) {
      const { planId } = await app.call('filings.plan', { batchId, into });
      expect(await app.run('filings.apply', { planId, move })).toMatchObject({ state: 'done' });
      await app.idle();
    }
    return { ...app, inbox, archive, batchId, rescan, inTab, find, label, file };
  }

  it('stays confirmed, with no missing twin, when a line is appended', async () => {
    const app = await batch({ 'a.txt': CONTRACT });
    await app.label('a.txt', '行政通知');
    fs.appendFileSync(join(app.inbox, 'a.txt'), LINE);
    expect(await app.rescan()).toEqual({ changed: 1 });
    expect((await app.inTab('confirmed')).map(shown)).toEqual(['a.txt 行政通知 confirmed']);
    await app.file(false);
    expect(fs.readFileSync(join(app.archive, '行政通知/a.txt'), 'utf8')).toBe(CONTRACT + LINE);
  });

  it('is not filed because a file with the same text is', async () => {
    const notice = 'The office will be closed on Monday for the repair of the lifts.';
    const body = `<w:document xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main"><w:body><w:p><w:r><w:t>${notice}</w:t></w:r></w:p></w:body></w:document>`;
    const mail = (attachment) =>
      `From: a@example.com\nSubject: Invoice\nMIME-Version: 1.0\nContent-Type: multipart/mixed; boundary=b\n\n--b\nContent-Type: text/plain\n\nAttached.\n--b\nContent-Type: application/octet-stream\nContent-Disposition: attachment; filename=a.bin\nContent-Transfer-Encoding: base64\n\n${attachment}\n--b--\n`;
    const app = await batch({ 'notice.docx': zip({ 'word/document.xml': body }), 'first.eml': mail('AAEC') });
    for (const name of ['notice.docx', 'first.eml']) await app.label(name, '合同协议');
    await app.file(true);
    fs.writeFileSync(join(app.inbox, 'notice.pdf'), pdf(notice));
    fs.writeFileSync(join(app.inbox, 'second.eml'), mail('AAED'));
    expect(await app.rescan()).toEqual({ added: 2 });
    expect((await app.inTab('filed')).map(({ name }) => name)).toEqual(['first.eml', 'notice.docx']);
    expect(await app.find('notice.pdf')).toMatchObject({ status: 'confirmed' });
    await app.label('second.eml', '合同协议');
    await app.file(true);
    expect(fs.readdirSync(app.inbox)).toEqual([]);
    expect(await app.inTab('filed')).toHaveLength(4);
  });

  it('is filed only while its bytes lie where they were put', async () => {
    const names = ['deleted.txt', 'edited.txt', 'replaced.txt', 'touched.txt'];
    const app = await batch(Object.fromEntries(names.map((name, i) => [name, TEXTS[i]])));
    for (const name of names) await app.label(name, 'x');
    await app.file(false);
    const at = (name) => join(app.archive, 'x', name);
    fs.rmSync(at('deleted.txt'));
    fs.appendFileSync(at('edited.txt'), LINE);
    fs.writeFileSync(at('replaced.txt'), CONTRACT);
    fs.utimesSync(at('touched.txt'), 1000, 1000);
    expect((await app.inTab('filed')).map(({ name }) => name)).toEqual(['touched.txt']);
    expect((await app.overview()).batches).toMatchObject([{ counts: { filed: 1, confirmed: 3 } }]);
    expect(await app.call('documents.text', { documentId: (await app.find('edited.txt')).id })).toMatchObject(
      {
        filedTo: null,
      },
    );

    fs.writeFileSync(at('deleted.txt'), TEXTS[0]);
    await app.call('documents.checkFiled');
    expect((await app.overview()).batches).toMatchObject([{ counts: { filed: 2, confirmed: 2 } }]);
  });

  it('keeps the model’s own answer after it is corrected and filed', async () => {
    const app = await batch({ 'a.txt': CONTRACT });
    const { predicted, confidence } = await app.find('a.txt');
    await app.label('a.txt', '我的类');
    await app.file(true);
    expect(await app.find('a.txt')).toMatchObject({
      status: 'filed',
      label: '我的类',
      predicted,
      confidence,
    });
    const { base64 } = await app.call('batches.export', { batchId: app.batchId, format: 'csv' });
    // The model's confidence is not passed off as that of the person's class.
    expect(Buffer.from(base64, 'base64').toString()).toMatch(
      new RegExp(`model_label,model_confidence\r\n.*,filed,我的类,,,${predicted},[01]`),
    );
  });

  it('that a filing moved out of a sorted folder stays filed through a rescan', async () => {
    const app = await trained({ ...sortedFiles(), 'loose.txt': CONTRACT });
    await app.idle();
    const [{ id: batchId }] = (await app.overview()).batches;
    const { planId } = await app.call('filings.plan', { batchId, into: folderOf() });
    await app.run('filings.apply', { planId, move: true });
    expect(changesIn(await app.rescan())).toEqual({});
    expect(await app.overview()).toMatchObject({
      counts: { missing: 0 },
      batches: [{ counts: { filed: 1 } }],
    });
  });

  it('brings no new label when it is filed into the training folder after training', async () => {
    const files = Object.entries(unsortedFiles()).slice(0, 2);
    const app = await batch(Object.fromEntries(files));
    for (const [name] of files) await app.label(name, '行政通知');
    await app.run('models.train', AUTO);
    await app.file(true, app.path);
    expect(await app.overview()).toMatchObject({ documents: 146, newLabels: 0, counts: { confirmed: 2 } });
  });
});

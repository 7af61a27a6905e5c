import { execFileSync, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, symlinkSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { createInterface } from 'node:readline';
import { beforeAll, expect, it } from 'vitest';
import { builtFile } from '../../../electron/service/process/locations';
import { guilei } from '../../support/cli';
import { CONTRACT, fileOf, folderOf, sortedFiles } from '../../support/files';

const LINE = CONTRACT.replace('\n', ' ');
const model = join(folderOf(), 'model.guilei');
const command = [builtFile('node/cli.js'), 'classify', model, '-', '--json'];
let asFile;

beforeAll(() => {
  expect(guilei('train', folderOf(sortedFiles()), '--out', model).status).toBe(0);
  asFile = guilei('classify', model, fileOf('1.txt', LINE), '--json').json;
  delete asFile.path;
});

it('answers each line of standard input before the next is sent, as it would a file', async () => {
  const child = spawn(process.execPath, command, { stdio: ['pipe', 'pipe', 'inherit'] });
  const answers = createInterface(child.stdout)[Symbol.asyncIterator]();
  async function ask(line) {
    child.stdin.write(`${line}\r\n`);
    return (await answers.next()).value;
  }
  expect(JSON.parse(await ask(`\ufeff${LINE}`))).toEqual({ path: '-', row: 1, ...asFile });
  expect(JSON.parse(await ask(''))).toMatchObject({ row: 2, status: 'unreadable', reason: 'empty' });
  expect(JSON.parse(await ask(JSON.stringify({ id: { a: '甲' }, text: LINE })))).toMatchObject({
    id: { a: '甲' },
    ...asFile,
  });
  expect(await ask('{"text": "\\"id\\": 7", "id": 110101199003074518}')).toContain(
    '"id":110101199003074518,',
  );
  child.stdin.end();
  expect(await once(child, 'exit')).toEqual([0, null]);
});

it('names what is wrong with a line, and goes on to the next', () => {
  const gbk = Buffer.from('c4eab6c8b5b5b0b80a', 'hex');
  const input = Buffer.concat([gbk, Buffer.from(`{"id":1,"text":"cut\n{"id":2,"body":"x"}\n${LINE}`)]);
  const { stdout, stderr } = spawnSync(process.execPath, command, { input, encoding: 'utf8' });
  expect(JSON.parse(`[${stdout.trim().split('\n')}]`)).toMatchObject([
    { status: 'unreadable', reason: 'damaged' },
    { status: 'unreadable', reason: 'damaged' },
    { status: 'unreadable', reason: 'empty', id: 2 },
    asFile,
  ]);
  expect(stderr).toMatch(/Line 1 is not UTF-8.*\n.*Line 2 is not a whole JSON.*\n.*Line 3 has no string/);
});

it('refuses standard input beside other paths or an export', () => {
  for (const more of [[model], ['--out', join(folderOf(), 'a.csv')]])
    expect(guilei('classify', model, '-', ...more)).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('Standard input'),
    });
});

it('is imported by a script, which is type-checked and ends by itself', () => {
  const folder = folderOf({
    'script.mjs': `// @ts-check
      import { loadModel } from 'guilei';
      const model = await loadModel(${JSON.stringify(model)});
      const result = await model.classify(${JSON.stringify(LINE)});
      // @ts-expect-error An unreadable text has no top.
      result.top;
      const failure = await loadModel('absent').catch((error) => error.message);
      console.log(JSON.stringify({ result, failure }));`,
  });
  mkdirSync(join(folder, 'node_modules'));
  symlinkSync(resolve('.'), join(folder, 'node_modules/guilei'), 'junction');
  const run = (...args) => execFileSync(process.execPath, args, { cwd: folder, encoding: 'utf8' });
  expect(JSON.parse(run('script.mjs'))).toEqual({
    result: asFile,
    failure: expect.stringContaining('does not exist'),
  });
  const flags = '--allowJs --noEmit --strict --skipDefaultLibCheck --module nodenext'.split(' ');
  expect(run(resolve('node_modules/typescript/bin/tsc'), ...flags, 'script.mjs')).toBe('');
});

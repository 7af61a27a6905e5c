// Learning with the real language pack, from the sample's model-written documents.
import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { expect } from 'vitest';
import { builtFile } from '../../../electron/service/process/locations';
import { CONTRACT, fileOf, folderOf, nameless, sortedFiles } from '../../support/files';
import { englishFiles, IN_CHINESE, withPack } from '../../support/pack';

function commandIn(home) {
  return (args, input) => {
    const env = { ...process.env, GUILEI_HOME: home };
    const { stdout, ...rest } = spawnSync(process.execPath, [builtFile('node/cli.js'), ...args, '--json'], {
      env,
      input,
      encoding: 'utf8',
    });
    const lines = stdout
      .split('\n')
      .filter(Boolean)
      .map((line) => JSON.parse(line));
    return { ...rest, lines, json: lines[0] };
  };
}

withPack('sorts English documents by Chinese examples, and is refused without the pack', (home) => {
  const guilei = commandIn(home);
  const [source, test] = [folderOf(nameless(sortedFiles(0, 8))), folderOf(englishFiles())];
  const [model, plain] = ['m', 'plain'].map((name) => join(folderOf(), `${name}.guilei`));
  const trained = guilei(['train', source, '--out', model]);
  expect([trained.json.usesPack, trained.stderr]).toEqual([
    true,
    expect.stringContaining('Used the language pack'),
  ]);
  expect(guilei(['train', source, '--out', plain, '--no-pack']).json).toMatchObject({
    usesPack: false,
    wantsPack: true,
  });
  expect(guilei(['evaluate', model, test]).json.accuracy).toBeGreaterThan(0.8);
  expect(guilei(['evaluate', plain, test]).json.accuracy).toBeLessThan(0.5);

  for (const refused of [
    guilei(['classify', model, test, '--no-pack']),
    commandIn(folderOf())(['classify', model, test]),
  ])
    expect(refused).toMatchObject({
      status: 1,
      lines: [],
      stderr: expect.stringContaining('uses the language pack'),
    });

  const explained = guilei(['classify', model, test, '--explain', '--examples', source]).lines;
  const isNear = ({ path, similar }) => path.includes(similar[0].label);
  expect(explained.filter(isNear).length).toBeGreaterThan(0.7 * explained.length);
  const { stdout } = spawnSync(
    process.execPath,
    [builtFile('node/cli.js'), 'classify', model, explained[0].path, '--explain'],
    { env: { ...process.env, GUILEI_HOME: home }, encoding: 'utf8' },
  );
  expect(stdout).toContain(`Close in meaning to the examples of ${explained[0].byMeaning.label}`);
  expect(stdout).not.toContain('For:');

  // A document's answer is the same in a batch, alone, from a kept vector and from a pipe.
  const file = fileOf('1.txt', CONTRACT.replace('\n', ' '));
  const answerOf = ({ label, confidence, byMeaning }) => ({ label, confidence, byMeaning });
  const inBatch = guilei(['classify', model, test, file]).lines.find(({ path }) => path === file);
  expect(inBatch.byMeaning.label).toBe('合同协议');
  expect(answerOf(guilei(['classify', model, file]).json)).toEqual(answerOf(inBatch));
  expect(answerOf(guilei(['classify', model, '-'], CONTRACT.replace('\n', ' ')).json)).toEqual(
    answerOf(inBatch),
  );
});

withPack('sorts by a class list in the other language, with no example', (home) => {
  const guilei = commandIn(home);
  const [pile, model] = [folderOf(englishFiles()), join(folderOf(), 'm.guilei')];
  const list = fileOf('classes.txt', Object.values(IN_CHINESE).join('\n'));
  guilei(['train', '--classes', list, '--unsorted', pile, '--out', model]);
  expect(guilei(['evaluate', model, pile]).json.accuracy).toBeGreaterThan(0.7);
});

withPack('encodes nothing for a large library of long texts', (home) => {
  const rows = Array.from({ length: 300 }, (_, n) => `k${n % 2},${`t${n % 2}x${n % 17} n${n} `.repeat(20)}`);
  const args = [
    'train',
    fileOf('t.csv', ['label,text', ...rows].join('\n')),
    '--out',
    join(folderOf(), 'm.guilei'),
  ];
  const { json, stderr } = commandIn(home)(args);
  expect([json.usesPack, json.wantsPack, stderr.includes('language pack')]).toEqual([
    false,
    undefined,
    false,
  ]);
});

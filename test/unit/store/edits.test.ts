import fs from 'node:fs';
import { expect, it } from 'vitest';
import { judgeChange } from '../../../electron/text/edits';
import { sketchOf } from '../../../electron/text/sketch';
import { sortedFiles } from '../../support/files';
import { PURCHASE, RESIGNATION } from '../../support/forms';
import { LINE } from '../../support/record';

const TEXTS = Object.values(sortedFiles());
/** As judged from the old text, and from its sketch alone. */
const judged = (text, after) => [{ text }, { sketch: sketchOf(text) }].map((old) => judgeChange(old, after));
const verdictsOf = (pairOf) => [...new Set(TEXTS.map((text, i) => judged(...pairOf(text, i)).join()))];

it.each([
  ['a typo', (text) => [text, `${text.slice(0, 30)}错${text.slice(31)}`]],
  ['an appended line', (text) => [text, text + LINE]],
  ['a deleted line', (text) => [text + LINE, text]],
  ['another date', (text) => [`${text}二〇二三年三月五日`, `${text}二〇二四年十一月二十八日`]],
  ['other line breaks', (text) => [text, text.replace(/\p{sc=Han}{9}/gu, '$&\r\n')]],
  ['a correction and a note', (text) => [text, `${text.slice(0, 30)}（已修订）${text.slice(35)}${LINE}`]],
])('takes %s for an edit', (_, pairOf) => {
  expect(verdictsOf(pairOf)).toEqual(['edit,unclear']);
});

it('takes a document of the same class for another', () => {
  expect(verdictsOf((text, i) => [text, TEXTS[i ^ 1]])).toEqual(['other,other']);
});

it.each([1, 20])('cannot tell two documents on a form with %i texts of boilerplate', (length) => {
  const boilerplate = [PURCHASE, ...TEXTS.slice(-length)].join('\n');
  const filled = (i) => `${TEXTS[i % 100].slice(0, 20)}\n${boilerplate}`;
  expect(verdictsOf((_, i) => [filled(i), filled(i + 30)])).toEqual(['unclear,unclear']);
});

it('cannot tell a form whose other field is filled, nor a short text that is quoted', () => {
  expect(judged(PURCHASE, RESIGNATION)).toEqual(['unclear', 'unclear']);
  expect(judged(`购置打印机两台以备急用\n${TEXTS[0]}`, `${TEXTS[0]}\n本人因家庭原因辞职`)[0]).toBe('unclear');
  expect(judged('请查收', `请查收${LINE}`)).toEqual(['unclear', 'unclear']);
});

it('counts English by its words', () => {
  const letter = (body) =>
    `Harbour Supplies Ltd, internal request of 5 March 2024. ${body} Signed by the head of unit.`;
  const purchase = letter('Please order two laser printers for our office.');
  expect(judged(purchase, purchase.replace('5 March', '12 April').replace('laser', 'lazer'))[0]).toBe('edit');
  expect(judged(purchase, letter('I resign from my post with effect next month.'))[0]).toBe('unclear');
});

it('sketches a text as released journals did', () => {
  const fixture = (name) =>
    fs.readFileSync(new URL(`../../fixtures/format-3/${name}`, import.meta.url), 'utf8');
  const files = JSON.parse(fixture('files.json'));
  const steps = fixture('000001.jsonl')
    .match(/^\{"step".*/gm)
    .map((line) => JSON.parse(line));
  const [first, second] = steps.map(({ folder, name }) => files[`archive/${folder}/${name}`]);
  expect([sketchOf(first), sketchOf(second)]).toEqual(steps.map(({ sketch }) => sketch));
  expect([first + LINE, second].map((text) => judgeChange(steps[0], text))).toEqual(['unclear', 'other']);
});

import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { FEATURES, messages } from '../../../renderer/locales';

const { en, zh } = messages;

function flatten(messages, prefix = '') {
  return Object.entries(messages).flatMap(([key, value]) =>
    typeof value === 'string' ? [[prefix + key, value]] : flatten(value, `${prefix}${key}.`),
  );
}

it('gives both languages the same messages with the same blanks', () => {
  const blanks = (messages) => flatten(messages).map(([key, text]) => [key, new Set(text.match(/\{\w+\}/g))]);
  expect(Object.fromEntries(blanks(zh))).toEqual(Object.fromEntries(blanks(en)));
});

it('has every message that a screen names', () => {
  const used = readdirSync('renderer', { recursive: true })
    .filter((file) => /\.(vue|ts)$/.test(file))
    .flatMap((file) =>
      [...readFileSync(join('renderer', file), 'utf8').matchAll(/\bt\(\s*'([\w.-]+)'/g)].map(
        (match) => match[1],
      ),
    );
  const known = new Map(flatten(en));
  expect(used.length).toBeGreaterThan(50);
  expect(used.filter((key) => !known.has(key))).toEqual([]);
});

it('keeps each group of messages in one file, so that none replaces another', () => {
  expect(['errors', ...FEATURES.flatMap((feature) => Object.keys(feature.en))]).toEqual(Object.keys(en));
});

it('names no command-line flag, but in the errors that only a command can give', () => {
  const withFlags = (messages) =>
    flatten(messages).flatMap(([key, text]) => (/--[a-z{]/.test(text) ? key : []));
  for (const messages of [en, zh])
    expect(withFlags(messages)).toEqual(['errors.unused-option', 'errors.no-word-weights']);
});

import { expect, it } from 'vitest';
import { createI18n } from 'vue-i18n';
import { layoutName } from '../../../renderer/classify/filing/layout-name';
import { en, zh } from '../../../renderer/locales/classify/filing';

it.each([
  ['zh', '{class}/{year}', '类别 / 年份'],
  ['zh', '{class}/{year}年', '类别 / 年份（如 2024年）'],
  ['en', '{year}年度/{class}', 'Year (like 2024年度) / Class'],
  ['en', '{class}/{year}-{month}', 'Class / Month (like 2024-03)'],
  ['en', '{class}/{year}/Q{quarter}', 'Class / Year / Quarter (like Q1)'],
])('names a layout as a pattern (%s, %s)', (locale, layout, name) => {
  const { t } = createI18n({ legacy: false, locale, messages: { en, zh } }).global;
  expect(layoutName(layout, t)).toBe(name);
});

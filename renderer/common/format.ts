import type { Failure } from '../../shared/errors';
import { inHundred, percent } from '../../shared/evaluate/rates';
import type { ModelSummary } from '../../shared/library';
import type { MethodOptions } from '../../shared/train/methods';
import { i18n } from '../locales';
import { countsRows } from '../locales/app/units';

const { t, locale } = i18n.global;

export { inHundred, percent };

/** It stops at 99%, since a model is never certain. */
export function confidence(rate: number): string {
  return `${Math.min(99, inHundred(rate))}%`;
}

export function count(value: number): string {
  return value.toLocaleString(locale.value);
}

export function documents(value: number): string {
  return t(countsRows.value ? 'units.rows' : 'units.documents', { n: count(value) }, value);
}

export function duration(seconds: number): string {
  if (seconds >= 90) return t('common.minutes', { n: Math.round(seconds / 60) });
  return t('common.seconds', { n: Number.isInteger(seconds) ? seconds : seconds.toFixed(1) });
}

export function dateTime(milliseconds: number): string {
  return new Date(milliseconds).toLocaleString(locale.value, { dateStyle: 'medium', timeStyle: 'short' });
}

/** As 2024-03-01, in local time. Swedish writes dates that way. */
export function isoDate(milliseconds: number): string {
  return new Date(milliseconds).toLocaleDateString('sv');
}

/** The last name on a path of any system. */
export function baseName(path: string): string {
  return path.split(/[\\/]/).findLast(Boolean) ?? path;
}

const LISTED_NAMES = 8;

/** The first of `total` names, and a count of the rest. A last name takes no more room than that count. */
export function nameList(names: string[], total = names.length): string {
  const shown = names.slice(0, total > LISTED_NAMES + 1 ? LISTED_NAMES : total);
  const list = shown.map((name) => `“${name}”`).join(t('common.comma'));
  return total > shown.length ? t('common.andMore', { names: list, n: total - shown.length }) : list;
}

export function documentName({
  name,
  sheet,
  row,
}: {
  name: string;
  sheet?: string | null;
  row: number | null;
}): string {
  return row ? t('common.rowOf', { name: sheet ? `${name} · ${sheet}` : name, row }) : name;
}

/** A column with no header of its own is named by its position, as in #3. */
export function columnTitle(name: string): string {
  return /^#\d+$/.test(name) ? t('tables.column', { n: name.slice(1) }) : name;
}

export function modelName({ id, name }: Pick<ModelSummary, 'id' | 'name'>): string {
  return name ?? t('common.model', { id });
}

export function optionList(options: MethodOptions): string {
  const describe = ([name, value]: [string, string | number]): string =>
    t('common.setting', {
      name: t(`options.${name}`),
      value: typeof value === 'string' ? t(`choices.${name}.${value}`) : value,
    });
  return Object.entries(options)
    .filter(([, value]) => value !== undefined)
    .map(describe)
    .join(' · ');
}

export function failureText({ code, params }: Failure): string {
  return t(`errors.${code}`, { ...params, reason: params.reason && t(`unreadable.${params.reason}.name`) });
}

import type { Amount, FieldName, Fields } from '../../../../shared/fields';
import { i18n } from '../../../locales';

const { locale } = i18n.global;

/** As ¥12,800.00. In Chinese only the yuan has that sign, so it is never taken for the yen. */
export function money({ cents, currency }: Amount): string {
  const decimals = { minimumFractionDigits: 2, maximumFractionDigits: 2 };
  const style = currency ? ({ style: 'currency', currency } as const) : {};
  return (cents / 100).toLocaleString(currency === 'CNY' || currency === 'JPY' ? 'zh' : locale.value, {
    ...style,
    ...decimals,
  });
}

/** Empty if the document lacks the field. */
export function fieldText({ amount, parties, ...texts }: Fields, name: FieldName): string {
  if (name === 'amount') return amount ? money(amount) : '';
  if (name === 'parties') return parties?.join(locale.value === 'zh' ? '；' : '; ') ?? '';
  return texts[name] ?? '';
}

/** What tells a document from its neighbours in a list: its date, its amount and who it is from. */
export const fieldLine = (fields: Fields): string =>
  [fields.date, fieldText(fields, 'amount'), fields.parties?.[0]].filter(Boolean).join(' · ');

/** 2024 or 2024-03, as the language writes a year or a month. */
export function periodText(period: string): string {
  const [year, month] = period.split('-').map(Number);
  return new Date(year!, (month ?? 1) - 1).toLocaleDateString(locale.value, {
    year: 'numeric',
    month: month ? 'long' : undefined,
  });
}

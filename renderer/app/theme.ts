import { createLocale, enUS, zhCN, type GlobalThemeOverrides } from 'naive-ui';

const BLANK = { placeholder: '' };
/** A field with no placeholder of its own stays blank, and never shows the stock "Please Select" or "Please Input". */
const NO_PLACEHOLDERS = { Select: BLANK, Input: BLANK, InputNumber: BLANK };
export const NAIVE_LOCALES = {
  en: createLocale(NO_PLACEHOLDERS, enUS),
  zh: createLocale(NO_PLACEHOLDERS, zhCN),
};

/** Naive UI computes shades from its colours, so it needs the values of colours.css's variables, not their names. */
export function themeOverrides(isDark: boolean): GlobalThemeOverrides {
  const [primaryColor, primaryColorHover, primaryColorPressed] = isDark
    ? ['#4cc3b3', '#6ad3c5', '#3aa899']
    : ['#0f766e', '#14897f', '#0c5f59'];
  const raised = isDark ? '#22272e' : '#ffffff';
  return {
    common: {
      primaryColor,
      primaryColorHover,
      primaryColorPressed,
      primaryColorSuppl: primaryColor,
      infoColor: primaryColor,
      placeholderColor: isDark ? '#97a1ae' : '#626d7b',
      modalColor: raised,
      popoverColor: raised,
      borderRadius: '6px',
      fontFamily: 'inherit',
      fontSize: '13px',
      fontSizeSmall: '13px',
      fontSizeMedium: '13px',
      heightMedium: '32px',
    },
    Button: { iconSizeMedium: '16px' },
  };
}

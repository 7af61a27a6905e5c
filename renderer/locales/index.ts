// Each other file here holds one feature's messages, as `en` and `zh`. A new file needs no listing.
import { createI18n } from 'vue-i18n';
import type { Language } from '../../shared/calls';
import type { ErrorCode } from '../../shared/errors';
import { ERRORS_EN } from '../../shared/errors.en';
import { ERRORS_ZH } from '../../shared/errors.zh';

type Messages = Record<string, Record<string, string>>;

export const FEATURES = Object.values(
  import.meta.glob<Record<Language, Messages>>(['./**/*.ts', '!./index.ts'], { eager: true }),
);

function gather(language: Language, errors: Record<ErrorCode, string>): Messages {
  return Object.assign({ errors }, ...FEATURES.map((feature) => feature[language])) as Messages;
}

export const messages = { en: gather('en', ERRORS_EN), zh: gather('zh', ERRORS_ZH) };
export const i18n = createI18n({ legacy: false, locale: 'en', messages });

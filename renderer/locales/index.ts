import { createI18n } from 'vue-i18n';
import type { ErrorCode } from '../../shared/errors';
import { ERRORS_EN } from '../../shared/errors.en';
import { ERRORS_ZH } from '../../shared/errors.zh';
import * as classify from './classify';
import * as common from './common';
import * as compare from './compare';
import * as evaluate from './evaluate';
import * as filing from './filing';
import * as library from './library';
import * as train from './train';

const PARTS = [common, library, train, classify, filing, evaluate, compare];

type Messages = typeof common.en;

function gather(language: 'en' | 'zh', errors: Record<ErrorCode, string>): Messages {
  return Object.assign({ errors }, ...PARTS.map((part) => part[language])) as Messages;
}

export const messages = { en: gather('en', ERRORS_EN), zh: gather('zh', ERRORS_ZH) };
export const i18n = createI18n({ legacy: false, locale: 'en', messages });

import { explanationOf, type UnreadableReason } from '../../../shared/documents';
import { fileKindOf, isFileKind, type FileKind } from '../../../shared/rules/kinds';
import { RULE_FIELDS, type Rule } from '../../../shared/rules/rules';
import { i18n } from '../../locales';
import { count } from '../format';

const { t } = i18n.global;

/** `kind` may also be an ending. */
export const kindName = (kind: string): string =>
  isFileKind(kind) ? t(`rules.kinds.${kind}.many`) : t('rules.ofEnding', { ending: kind });

/** As “12 programs”. */
export const kindCount = (kind: string, size: number): string =>
  t(
    isFileKind(kind) ? `rules.kinds.${kind}.counted` : 'rules.endingCounted',
    { n: count(size), ending: kind },
    size,
  );

/** As: Kind: Pictures · Name has “IMG”. */
export const rulesInWords = (rules: Rule[]): string =>
  RULE_FIELDS.flatMap((field) => {
    const values = rules.flatMap((rule) => (rule.field === field ? rule.value : []));
    const words = values
      .map((value) => (field === 'kind' ? kindName(value) : `“${value}”`))
      .join(t('rules.or'));
    return words ? t(`rules.has.${field}`, { words }) : [];
  }).join(' · ');

/** The kind to call a file with no text by. One that is damaged or locked, or may be a scan, is called that instead. */
export const shownKind = (name: string, reason: UnreadableReason): FileKind | undefined =>
  reason === 'picture' ? 'picture' : reason === 'unsupported' ? fileKindOf(name, reason) : undefined;

/** Why a file has no text. `isBrief` leaves out how a photo or an archive could be made readable, which few need. */
export function whyNoText(name: string, reason: UnreadableReason, isBrief = true): string {
  const [kind, explanation] = [shownKind(name, reason), explanationOf(name, reason)];
  const hasAdvice = !isBrief && (explanation === 'archive' || explanation === 'other-picture');
  return t(kind && !hasAdvice ? `rules.kinds.${kind}.help` : `unreadable.${explanation}.help`);
}

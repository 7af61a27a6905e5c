import { isFiltered } from '../../../../shared/fields';
import type { DocumentQuery } from '../../../../shared/library';
import { i18n } from '../../../locales';
import { documents } from '../../format';
import { useOverview } from '../../stores/overview';

const { t } = i18n.global;

/** Why a search or filter may have found nothing, with only the advice that can be followed. */
export function noHitsText(query: DocumentQuery, isInPart: boolean): string {
  const { unindexed, unencoded } = useOverview().library;
  const search = query.search?.trim();
  if (!search) return t('lists.noHits.filters');
  if (unindexed) return t('lists.noHits.unindexed', { documents: documents(unindexed) });
  if (unencoded) return t('lists.noHits.unencoded', { documents: documents(unencoded) });
  if (isInPart || query.type !== undefined || isFiltered(query)) return t('lists.noHits.both');
  return t(/\s/.test(search) ? 'lists.noHits.words' : 'lists.noHits.word');
}

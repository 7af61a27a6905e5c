import { defineStore } from 'pinia';
import { shownClass } from '../../../shared/classes/class-paths';
import { i18n } from '../../locales';
import { useEdits } from '../documents/edits';
import { call } from '../host';
import { useOverview } from '../stores/overview';
import { kindName } from './words';

/** Rules for whole kinds of file, as they are offered. */
export const useRules = defineStore('rules', () => {
  const add = (kind: string, name: string): Promise<void> =>
    useEdits().edit(call('rules.add', { name, rules: [{ field: 'kind', value: kind }] }), () =>
      i18n.global.t('rules.added', { kind: kindName(kind), name: shownClass(name) }),
    );
  const decline = (kind: string): Promise<void> => useOverview().after(call('rules.decline', { kind }));
  return { add, decline };
});

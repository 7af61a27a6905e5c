<script setup lang="ts">
// A row of a list's filters by date, party and amount. Each menu offers what the list holds.
import { NInputNumber, NSelect } from 'naive-ui';
import { computed, h, ref, type VNode } from 'vue';
import { useI18n } from 'vue-i18n';
import type { FieldFilter } from '../../../../shared/fields';
import type { DocumentQuery, DocumentView } from '../../../../shared/library';
import { count } from '../../format';
import { call } from '../../host';
import { useLatest } from '../../latest';
import { periodText } from './field-text';

interface Option {
  value: string;
  label: string;
  documents?: number;
  isInner?: boolean;
}

/** Above this, hundredths are no longer exact. */
const MAX_AMOUNT = 1e13;

const props = defineProps<{ query: DocumentQuery }>();
const view = defineModel<DocumentView>({ required: true });
const change = (part: FieldFilter): DocumentView => (view.value = { ...view.value, ...part });
const { t } = useI18n();

/** Counting takes a pass over the list, so it is done when a menu opens. */
const openings = ref(0);
const facets = useLatest(
  () => openings.value || undefined,
  () => call('fields.facets', { query: props.query }),
);
const onShow = (isShown: boolean): unknown => isShown && openings.value++;
const dates = computed(() =>
  facets.value?.dates.map((facet) => ({
    ...facet,
    label: periodText(facet.value),
    isInner: facet.value.includes('-'),
  })),
);
const parties = computed(() => facets.value?.parties.map((facet) => ({ ...facet, label: facet.value })));
const asMenuRow = ({ label, documents, isInner }: Option, isChosen: boolean): VNode | string =>
  documents === undefined || isChosen
    ? label
    : h('span', { style: { paddingLeft: isInner ? '1em' : 0 } }, [
        label,
        h('small', { class: 'muted', style: { marginLeft: '10px' } }, count(documents)),
      ]);

const inCents = (value: number | null): number | undefined =>
  value === null ? undefined : Math.round(100 * value);
function parse(typed: string): number | null {
  const digits = typed.normalize('NFKC').replace(/[\s¥$€£元]|,(?=\d{3})/g, '');
  return digits ? Number(digits.replace(/万$/, 'e4')) : null;
}
</script>

<template>
  <div class="tools filters" role="group" :aria-label="$t('fields.filter')">
    <NSelect
      class="date"
      size="small"
      clearable
      filterable
      :consistent-menu-width="false"
      :value="view.date ?? null"
      :options="dates"
      :loading="openings > 0 && !facets"
      :fallback-option="(value) => ({ value, label: periodText(String(value)) })"
      :render-label="asMenuRow as never"
      :placeholder="$t('fields.anyDate')"
      :input-props="{ 'aria-label': $t('fields.names.date') }"
      @update:show="onShow"
      @update:value="change({ date: $event ?? undefined })"
    />
    <NSelect
      class="party"
      size="small"
      clearable
      filterable
      tag
      :consistent-menu-width="false"
      :value="view.party ?? null"
      :options="parties"
      :on-create="(text: string) => ({ value: text.trim() || text, label: t('fields.containing', { text }) })"
      :render-label="asMenuRow as never"
      :placeholder="$t('fields.anyParty')"
      :input-props="{ 'aria-label': $t('fields.party'), maxlength: 200 }"
      @update:show="onShow"
      @update:value="change({ party: $event ?? undefined })"
    />
    <NInputNumber
      v-for="bound in ['least', 'most'] as const"
      :key="bound"
      class="bound"
      size="small"
      clearable
      :show-button="false"
      :min="-MAX_AMOUNT"
      :max="MAX_AMOUNT"
      :parse="parse"
      :value="view[bound] === undefined ? null : view[bound] / 100"
      :placeholder="$t(`fields.${bound}`)"
      :input-props="{ 'aria-label': $t(`fields.${bound}`) }"
      @update:value="change({ [bound]: inCents($event) })"
    />
  </div>
</template>

<style scoped>
.filters {
  background: var(--panel);
}
.date {
  flex: 0 1 160px;
  min-width: 0;
}
.party {
  flex: 0 1 260px;
  min-width: 0;
}
.bound {
  flex: 0 0 124px;
  min-width: 0;
}
</style>

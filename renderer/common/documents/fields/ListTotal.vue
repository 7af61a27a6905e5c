<script setup lang="ts">
// Under a list: the sum of its amounts, if it has any.
import { computed } from 'vue';
import { useI18n } from 'vue-i18n';
import { isFieldName, isFiltered } from '../../../../shared/fields';
import type { DocumentQuery } from '../../../../shared/library';
import { count } from '../../format';
import { call } from '../../host';
import { useLatest } from '../../latest';
import { useOverview } from '../../stores/overview';
import { money } from './field-text';

const props = defineProps<{ query: DocumentQuery }>();
const { t } = useI18n();
const overview = useOverview();
const totals = useLatest(
  () => `${JSON.stringify(props.query)} ${overview.revision}`,
  () => call('fields.totals', { query: props.query }),
);
const sum = computed(() =>
  totals.value?.sums
    .map((each, _, all) =>
      each.currency || all.length === 1 ? money(each) : t('fields.noCurrency', { amount: money(each) }),
    )
    .join(' + '),
);
const notes = computed(() => {
  const { sums, copies, missing, isPartial } = totals.value!;
  const n = sums.reduce((all, { documents }) => all + documents, 0);
  return [
    n && t('fields.summed', { n: count(n) }, n),
    copies && t('fields.copies', { n: count(copies) }, copies),
    missing && t('fields.missing', { n: count(missing) }, missing),
    isPartial && t('fields.partial'),
  ]
    .filter(Boolean)
    .join(' · ');
});
</script>

<template>
  <p
    v-if="sum || totals?.missing || (totals?.isPartial && (isFiltered(query) || isFieldName(query.sort)))"
    class="total small"
    aria-live="polite"
  >
    <span class="grow muted">{{ notes }}</span>
    <span v-if="sum" class="number"
      ><span class="muted">{{ $t('fields.sum') }}</span> <strong>{{ sum }}</strong></span
    >
  </p>
</template>

<style scoped>
.total {
  display: flex;
  flex: none;
  flex-wrap: wrap;
  gap: 0 12px;
  justify-content: end;
  padding: 5px 14px 5px 12px;
  border-top: 1px solid var(--line);
  background: var(--panel);
}
.grow {
  flex-basis: auto;
}
.number {
  white-space: normal;
}
</style>

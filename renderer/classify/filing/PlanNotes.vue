<script setup lang="ts">
// Under the preview of a filing: what it will make, what needs a look, and what stays behind.
import { computed } from 'vue';
import { useI18n } from 'vue-i18n';
import { isYearInDoubt, type FilingPlan, type PlannedFile, type Surplus } from '../../../shared/filing';
import type { Batch } from '../../../shared/library';
import { count, documents } from '../../common/format';
import type { Branch } from './plan-tree';

const props = defineProps<{
  batch: Batch;
  plan?: FilingPlan;
  branches: Branch[];
  files: PlannedFile[];
  leftOut: Set<number>;
  move: boolean;
}>();
const { t } = useI18n();
const isIncluded = ({ documentId }: PlannedFile): boolean => !props.leftOut.has(documentId);
const included = computed(() => props.files.filter(isIncluded));

const outcome = computed(() => {
  const made = props.branches.filter(({ isNew, files }) => isNew && files.some(isIncluded)).length;
  const byFileDate = included.value.filter(({ date }) => date?.source === 'file').length;
  const doubtful = included.value.filter(isYearInDoubt).length;
  const linked = props.move ? included.value.filter(({ isLinked }) => isLinked).length : 0;
  const several = included.value.filter(({ hasSeveralLabels }) => hasSeveralLabels).length;
  const again = included.value.filter(({ isFiledAgain }) => isFiledAgain).length;
  const named = included.value.filter(({ isNamed }) => isNamed).length;
  const spares = included.value.filter(({ spare }) => spare);
  const aside = { n: count(spares.length), folder: spares[0]?.to.split('/')[0] };
  return [
    t('filing.newFolders', { n: count(made) }, made),
    ...(named ? [t('filing.namedText', { documents: documents(named) })] : []),
    ...(spares.length ? [t('filing.setAsideText', aside, spares.length)] : []),
    ...(byFileDate ? [t('filing.byFileDate', { documents: documents(byFileDate) })] : []),
    ...(doubtful ? [t('filing.doubtfulYears', { documents: documents(doubtful) })] : []),
    ...(again ? [t('filing.filedAgainText', { documents: documents(again) })] : []),
    ...(several ? [t('filing.severalLabels', { documents: documents(several) })] : []),
    ...(linked ? [t('filing.linked', { documents: documents(linked) })] : []),
  ].join(' ');
});
const staying = computed(() => {
  const { unsure, unreadable } = props.batch.counts;
  const { staying = {}, copied = [], spares = [] } = props.plan ?? {};
  const left = (kind: Surplus): number =>
    (staying[kind] ?? 0) + (props.move ? 0 : spares.filter(({ spare }) => spare!.kind === kind).length);
  const sizes = {
    unsure,
    unreadable,
    ...staying,
    // A move takes the originals of those that were copied before, and a copy leaves them.
    'filed-before': (staying['filed-before'] ?? 0) + (props.move ? 0 : copied.length),
    copy: left('copy'),
    version: left('version'),
    'left-out': props.files.length - included.value.length,
  };
  return Object.entries(sizes)
    .flatMap(([reason, size]) => (size ? t(`filing.stays.${reason}`, { n: count(size) }) : []))
    .join(t('common.comma'));
});
</script>

<template>
  <div class="notes small">
    <p v-if="included.length">{{ outcome }}</p>
    <p v-if="staying" class="muted">{{ $t('filing.staying', { staying }) }}</p>
  </div>
</template>

<style scoped>
.notes {
  min-height: 38px;
}
</style>

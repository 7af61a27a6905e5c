<script setup lang="ts">
import { NButton } from 'naive-ui';
import { computed } from 'vue';
import { useI18n } from 'vue-i18n';
import type { ShownEvaluation } from '../../shared/evaluate/evaluation';
import { documents, nameList } from '../common/format';
import { useJobs } from '../common/stores/jobs';
import { useEvaluate } from './store';

const props = defineProps<{ changes: ShownEvaluation['changes'] }>();
const { t } = useI18n();
const [store, jobs] = [useEvaluate(), useJobs()];

const causes = computed(() => {
  const { merged, relabelled, gone } = props.changes;
  return [
    merged.length && t('evaluate.outdated.merged', { names: nameList(merged) }),
    relabelled && t('evaluate.outdated.relabelled', { documents: documents(relabelled) }),
    gone && t('evaluate.outdated.gone', { documents: documents(gone) }),
  ].filter(Boolean);
});
</script>

<template>
  <p v-if="causes.length" class="caution strip actions" role="status">
    <span class="grow">{{ $t('evaluate.outdated.text', { causes: causes.join($t('common.comma')) }) }}</span>
    <NButton text size="tiny" type="primary" :disabled="jobs.has('train')" @click="store.retrain">
      {{ $t('evaluate.outdated.retrain') }}
    </NButton>
  </p>
</template>

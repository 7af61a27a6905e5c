<script setup lang="ts">
import { X } from '@lucide/vue';
import { NButton } from 'naive-ui';
import { storeToRefs } from 'pinia';
import { computed } from 'vue';
import { openCell } from '../../../shared/evaluate/cells';
import { commonestMistakes, type Folded } from '../../../shared/evaluate/confusion';
import type { ShownEvaluation } from '../../../shared/evaluate/evaluation';
import ActionMenu from '../../common/components/ActionMenu.vue';
import IconButton from '../../common/components/IconButton.vue';
import { useEdits } from '../../common/documents/edits';
import { count, documents } from '../../common/format';
import { call } from '../../common/host';
import { useLatest } from '../../common/latest';
import { useOverview } from '../../common/stores/overview';
import PredictedDocuments from '../PredictedDocuments.vue';
import { useEvaluate } from '../store';
import MistakeList from './MistakeList.vue';

const props = defineProps<{
  basis: { modelId: number; testId?: number };
  evaluation: ShownEvaluation;
  confusion: Folded;
}>();
const { cell } = storeToRefs(useEvaluate());
const [overview, edits] = [useOverview(), useEdits()];

const opened = computed(() => cell.value && openCell(props.evaluation, props.confusion, cell.value));
/** With several labels: the kinds of mistake among the listed documents, the commonest first. */
const setMistakes = computed(() => {
  const { actual, predicted, kind } = cell.value ?? {};
  const own = props.evaluation.mistakes?.filter(
    (one) => one.actual === actual && one.predicted === predicted,
  );
  return commonestMistakes(own ?? [], Infinity).filter((mistake) => !kind || mistake.kind === kind);
});
/** Its documents of every kind. */
const wholeSize = computed(
  () => openCell(props.evaluation, props.confusion, { ...cell.value!, kind: undefined }).size,
);
/** A cell goes on counting a document that was removed or edited after it was scored. */
const kept = useLatest(
  () =>
    opened.value && props.evaluation.changes.gone ? { ...opened.value.query, ...props.basis } : undefined,
  async (query) => ({ cell: cell.value, ...(await call('documents.list', { query, offset: 0, limit: 1 })) }),
);
const gone = computed(() =>
  kept.value && kept.value.cell === cell.value ? opened.value!.size - kept.value.total : 0,
);
/** The two ways to merge the cell's classes, if the library still has both. */
const merges = computed(() => {
  const [a, b] = [cell.value?.actual, cell.value?.predicted].map((label) =>
    overview.library.classes.find(({ name }) => name === label),
  );
  return a && b && a !== b
    ? [
        { from: a, into: b },
        { from: b, into: a },
      ]
    : [];
});
</script>

<template>
  <aside class="column side">
    <template v-if="cell && opened">
      <header class="actions">
        <div class="grow">
          <template v-if="setMistakes.length">
            <h2 v-for="mistake in setMistakes" :key="mistake.kind">
              {{ $t(`severalLabels.mistakes.${mistake.kind}`, { ...mistake }) }}
              <span v-if="setMistakes.length > 1" class="tag warning">{{ count(mistake.size) }}</span>
            </h2>
          </template>
          <h2 v-else>
            {{ $t(cell.actual === cell.predicted ? 'evaluate.right' : 'evaluate.wrong', { ...cell }) }}
          </h2>
          <p class="small muted">
            {{ documents(opened.size)
            }}<template v-if="gone"> · {{ $t('evaluate.someRemoved', { n: count(gone) }) }}</template>
            <NButton
              v-if="wholeSize > opened.size"
              text
              size="tiny"
              type="primary"
              class="whole"
              @click="cell = { ...cell, kind: undefined }"
              >{{ $t('severalLabels.wholeCell', { n: count(wholeSize) }) }}</NButton
            >
          </p>
        </div>
        <ActionMenu
          v-if="merges.length"
          :label="$t('classes.doMerge')"
          :actions="
            merges.map(({ from, into }) => [
              $t('evaluate.merge', { from: from.name, name: into.name }),
              () => edits.merge(from, into),
            ])
          "
        >
          <NButton size="tiny">{{ $t('evaluate.mergeThem') }}</NButton>
        </ActionMenu>
        <IconButton :icon="X" :label="$t('common.close')" @click="cell = undefined" />
      </header>
      <PredictedDocuments
        stacked
        :query="{ ...opened.query, ...basis }"
        :model-id="basis.modelId"
        :read-only="Boolean(basis.testId)"
        :empty-text="$t(opened.size ? 'evaluate.removed' : 'evaluate.emptyCell')"
      />
    </template>
    <MistakeList v-else :confusion="confusion" :kinds="evaluation.mistakes" />
  </aside>
</template>

<style scoped>
.whole {
  margin-left: 10px;
}
</style>

<script setup lang="ts">
import { X } from '@lucide/vue';
import { NButton } from 'naive-ui';
import { storeToRefs } from 'pinia';
import { computed } from 'vue';
import { commonestMistakes, type Folded } from '../../../shared/evaluate/confusion';
import type { Mistake } from '../../../shared/evaluate/metrics';
import ActionMenu from '../../common/components/ActionMenu.vue';
import IconButton from '../../common/components/IconButton.vue';
import { useEdits } from '../../common/documents/edits';
import { count, documents } from '../../common/format';
import { useOverview } from '../../common/stores/overview';
import PredictedDocuments from '../PredictedDocuments.vue';
import { useEvaluate } from '../store';
import MistakeList from './MistakeList.vue';

const props = defineProps<{
  basis: { modelId: number; testId?: number };
  confusion: Folded;
  /** Only where documents may have several labels: what kinds of mistake each cell holds. */
  kinds?: Mistake[];
  modelNames: string[];
}>();
const { cell } = storeToRefs(useEvaluate());
const [overview, edits] = [useOverview(), useEdits()];

/** The kinds of mistake in the chosen cell, the commonest first. */
const setMistakes = computed(() => {
  const { actual, predicted } = cell.value ?? {};
  const kinds = props.kinds?.filter((kind) => kind.actual === actual && kind.predicted === predicted) ?? [];
  return commonestMistakes(kinds, kinds.length);
});
const places = computed(() =>
  cell.value
    ? [cell.value.actual, cell.value.predicted].map((label) => props.confusion.labels.indexOf(label))
    : [],
);
/** What the model calls the classes in the chosen cell's row, and in its column. */
const names = computed(() =>
  places.value.map((k) => props.confusion.members[k]?.map((member) => props.modelNames[member]!) ?? []),
);
const size = computed(() => props.confusion.rows[places.value[0]!]?.[places.value[1]!] ?? 0);
/** The two ways to merge the cell's classes, if the library still has both. */
const merges = computed(() => {
  const [a, b] = places.value.map((k) =>
    overview.library.classes.find(({ name }) => name === props.confusion.labels[k]),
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
    <template v-if="cell">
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
          <p class="small muted">{{ documents(size) }}</p>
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
        :query="{ in: 'cell', ...basis, actual: names[0]!, predicted: names[1]! }"
        :model-id="basis.modelId"
        :read-only="Boolean(basis.testId)"
        :empty-text="$t(size ? 'evaluate.removed' : 'evaluate.emptyCell')"
      />
    </template>
    <MistakeList v-else :confusion="confusion" :kinds="kinds" />
  </aside>
</template>

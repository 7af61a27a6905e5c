<script setup lang="ts">
// The documents on which two models differ.
import { computed, ref, watch } from 'vue';
import { movedInCell, type CellName } from '../../../shared/evaluate/cells';
import type { Contrast } from '../../../shared/evaluate/evaluation';
import { count, nameList } from '../../common/format';
import PredictedDocuments from '../PredictedDocuments.vue';

const SIDES = ['fixed', 'broken', 'relabelled'] as const;

const props = defineProps<{
  contrast: Contrast;
  basis: { modelId: number; testId?: number };
  otherId: number;
  names: { mine: string; other: string };
  cell?: CellName;
}>();
const firstSide = computed(() => SIDES.find((name) => props.contrast[name].length) ?? 'fixed');
const side = ref<(typeof SIDES)[number] | 'cell'>(firstSide.value);
watch([() => props.cell, firstSide], ([chosen, first]) => (side.value = chosen ? 'cell' : first));

const moved = computed(() => props.cell && movedInCell(props.contrast, props.cell));
const lists = computed(() => ({ ...props.contrast, cell: Object.values(moved.value ?? {}).flat() }));
const answersFor = (documentId: number): Contrast['answers'] =>
  props.contrast.answers.filter(({ id }) => id === documentId);
</script>

<template>
  <aside class="column side">
    <div class="tabs">
      <button
        v-for="name in cell ? [...SIDES, 'cell' as const] : SIDES"
        :key="name"
        :aria-pressed="side === name"
        @click="side = name"
      >
        {{ $t(`contrast.${name}`) }} <span class="tag">{{ count(lists[name].length) }}</span>
      </button>
    </div>
    <p class="whose small muted">
      <template v-if="side === 'cell' && moved">{{
        $t('contrast.moved', { came: count(moved.came.length), left: count(moved.left.length) })
      }}</template>
      {{ $t('contrast.shownAnswers', { name: side === 'fixed' ? names.other : names.mine }) }}
    </p>
    <PredictedDocuments
      v-slot="{ document }"
      stacked
      :query="{ in: 'results', modelId: side === 'fixed' ? otherId : basis.modelId, ids: lists[side] }"
      :model-id="basis.modelId"
      :is-superseded="side === 'fixed'"
      :read-only="Boolean(basis.testId)"
      :empty-text="$t('contrast.empty')"
    >
      <dl v-for="{ id, former, mine, other } in answersFor(document.id)" :key="id" class="pulls small">
        <template v-if="contrast.relabelled.includes(id)"
          ><dt>{{ $t('contrast.former') }}</dt>
          <dd>{{ nameList(former) }}</dd></template
        >
        <dt class="clip">{{ names.other }}</dt>
        <dd>{{ nameList(other) }}</dd>
        <dt class="clip">{{ names.mine }}</dt>
        <dd>{{ nameList(mine) }}</dd>
      </dl>
    </PredictedDocuments>
  </aside>
</template>

<style scoped>
.whose {
  padding: 4px 16px;
}
</style>

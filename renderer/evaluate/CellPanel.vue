<script setup lang="ts">
import { ArrowRight, X } from '@lucide/vue';
import { NButton } from 'naive-ui';
import { computed } from 'vue';
import type { Metrics } from '../../shared/metrics';
import DocumentBrowser from '../common/DocumentBrowser.vue';
import { count, documents } from '../common/format';
import type { Cell } from './store';

const MAX_PAIRS = 15;

const props = defineProps<{ modelId: number; confusion: Metrics['confusion'] }>();
const cell = defineModel<Cell | undefined>({ required: true });

function describe({ row, column }: Cell): Cell & { actual: string; predicted: string; size: number } {
  const { labels, rows } = props.confusion;
  return { row, column, actual: labels[row]!, predicted: labels[column]!, size: rows[row]![column]! };
}

const chosen = computed(() => cell.value && describe(cell.value));
const mistakes = computed(() =>
  props.confusion.rows
    .flatMap((sizes, row) =>
      sizes.flatMap((size, column) => (size && row !== column ? describe({ row, column }) : [])),
    )
    .sort((a, b) => b.size - a.size)
    .slice(0, MAX_PAIRS),
);
</script>

<template>
  <aside class="column">
    <template v-if="chosen">
      <header class="actions">
        <div class="grow">
          <h2>{{ $t(chosen.row === chosen.column ? 'evaluate.right' : 'evaluate.wrong', { ...chosen }) }}</h2>
          <p class="small muted">{{ documents(chosen.size) }}</p>
        </div>
        <NButton
          quaternary
          size="tiny"
          :title="$t('common.close')"
          :aria-label="$t('common.close')"
          @click="cell = undefined"
        >
          <template #icon><X /></template>
        </NButton>
      </header>
      <DocumentBrowser
        stacked
        :query="{ in: 'cell', modelId, actual: chosen.actual, predicted: chosen.predicted }"
        :empty-text="$t(chosen.size ? 'evaluate.removed' : 'evaluate.emptyCell')"
      />
    </template>
    <template v-else>
      <header>
        <h2>{{ $t('evaluate.mistakes') }}</h2>
        <p class="small muted">{{ $t(mistakes.length ? 'evaluate.mistakesText' : 'evaluate.noMistakes') }}</p>
      </header>
      <div class="pairs">
        <button
          v-for="pair in mistakes"
          :key="`${pair.row} ${pair.column}`"
          class="item"
          @click="cell = pair"
        >
          <span class="clip">{{ pair.actual }}</span>
          <ArrowRight :size="13" class="muted" />
          <span class="grow clip">{{ pair.predicted }}</span>
          <span class="tag warning">{{ count(pair.size) }}</span>
        </button>
      </div>
    </template>
  </aside>
</template>

<style scoped>
aside {
  flex: none;
  width: clamp(300px, 29vw, 560px);
  border-left: 1px solid var(--line);
}
header {
  padding: 14px 16px;
  border-bottom: 1px solid var(--line);
  overflow-wrap: anywhere;
}
.pairs {
  padding: 6px;
  overflow: auto;
}
</style>

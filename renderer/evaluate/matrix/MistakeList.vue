<script setup lang="ts">
// The commonest mistakes of a matrix. Each opens its cell.
import { ArrowRight } from '@lucide/vue';
import { storeToRefs } from 'pinia';
import { computed } from 'vue';
import { commonestMistakes, confusedPairs, type Confusion } from '../../../shared/evaluate/confusion';
import type { Mistake } from '../../../shared/evaluate/metrics';
import { count } from '../../common/format';
import { useEvaluate } from '../store';

const MAX_PAIRS = 30;

/** `kinds` is given only where documents may have several labels. */
const props = defineProps<{ confusion: Confusion; kinds?: Mistake[] }>();
const { cell } = storeToRefs(useEvaluate());
const mistakes = computed(() => confusedPairs(props.confusion, MAX_PAIRS));
</script>

<template>
  <header>
    <h2>{{ $t('evaluate.mistakes') }}</h2>
    <p class="small muted">
      {{
        $t(
          !mistakes.length
            ? 'evaluate.noMistakes'
            : kinds
              ? 'severalLabels.mistakesText'
              : 'evaluate.mistakesText',
        )
      }}
    </p>
  </header>
  <div v-if="kinds" class="pairs">
    <button
      v-for="(mistake, i) in commonestMistakes(kinds, MAX_PAIRS)"
      :key="i"
      class="item sentence"
      @click="cell = { actual: mistake.actual, predicted: mistake.predicted, kind: mistake.kind }"
    >
      <span>{{ $t(`severalLabels.mistakes.${mistake.kind}`, { ...mistake }) }}</span>
      <span class="tag warning">{{ count(mistake.size) }}</span>
    </button>
  </div>
  <div v-else class="pairs">
    <button
      v-for="({ actual, predicted, size: mistaken }, i) in mistakes"
      :key="i"
      class="item"
      :title="`${actual} → ${predicted}`"
      @click="cell = { actual, predicted }"
    >
      <span class="clip">{{ actual }}</span>
      <ArrowRight :size="13" class="muted" />
      <span class="clip">{{ predicted }}</span>
      <span class="tag warning">{{ count(mistaken) }}</span>
    </button>
  </div>
</template>

<style scoped>
.pairs {
  padding: 6px;
  overflow: auto;
}
.sentence {
  height: auto;
  padding-block: 5px;
  text-align: left;
  overflow-wrap: anywhere;
}
.tag {
  margin-left: auto;
}
</style>

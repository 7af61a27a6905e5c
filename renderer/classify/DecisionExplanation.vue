<script setup lang="ts">
import { computed } from 'vue';
import type { Output } from '../../shared/calls';
import type { Hits } from '../../shared/library';
import { confidence } from '../common/format';
import MarkedText from '../common/documents/MarkedText.vue';
import KnnExplanation from '../common/documents/KnnExplanation.vue';
import SimilarDocuments from './SimilarDocuments.vue';
import { useClassify } from './store';

const props = defineProps<{
  decision: Output<'explanations.decision'> | undefined;
  text: string;
  /** A search's hits are marked in place of the decision's words. */
  hits?: Hits;
  similarTo?: { modelId: number; documentId: number };
}>();
const store = useClassify();
const words = computed(() =>
  props.decision && 'rival' in props.decision.explanation ? props.decision.explanation : undefined,
);
</script>

<template>
  <details
    class="small"
    :open="store.showsReasons"
    @toggle="store.showsReasons = ($event.target as HTMLDetailsElement).open"
  >
    <summary>{{ $t('explanation.why') }}</summary>
    <dl v-if="decision" class="pulls">
      <dt>{{ $t('explanation.top') }}</dt>
      <dd class="chips">
        <span v-for="guess in decision.top" :key="guess.label">
          {{ guess.label }} <span class="muted share">{{ confidence(guess.confidence) }}</span>
        </span>
      </dd>
      <template v-if="words?.wordsFor.length">
        <dt>{{ $t('explanation.for') }}</dt>
        <dd class="chips">
          <mark v-for="{ word } in words.wordsFor" :key="word" class="for">{{ word }}</mark>
        </dd>
      </template>
      <template v-if="words?.wordsAgainst.length">
        <dt class="clip" :title="words.rival">{{ $t('explanation.against', { rival: words.rival }) }}</dt>
        <dd class="chips">
          <mark v-for="{ word } in words.wordsAgainst" :key="word" class="against">{{ word }}</mark>
        </dd>
      </template>
      <template v-if="words && similarTo && store.showsReasons">
        <dt>{{ $t('explanation.similar') }}</dt>
        <dd><SimilarDocuments v-bind="similarTo" /></dd>
      </template>
    </dl>
    <KnnExplanation
      v-if="decision && 'neighbours' in decision.explanation"
      :explanation="decision.explanation"
    />
  </details>
  <MarkedText class="document-text" :text="text" :marks="hits?.length ? hits : words?.marks" />
</template>

<style scoped>
details {
  margin-top: 10px;
}
.share {
  margin-right: 8px;
}
</style>

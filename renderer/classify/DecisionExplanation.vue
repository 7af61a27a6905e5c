<script setup lang="ts">
import { ChevronRight } from '@lucide/vue';
import { computed } from 'vue';
import { useI18n } from 'vue-i18n';
import type { Output } from '../../shared/calls';
import { joinLabels } from '../../shared/classes/label-sets';
import type { Guess } from '../../shared/explanation';
import KnnExplanation from '../common/documents/preview/KnnExplanation.vue';
import { sidesOf, wordsOf } from '../common/documents/preview/words';
import WordSides from '../common/documents/preview/WordSides.vue';
import { confidence } from '../common/format';
import SimilarDocuments from './SimilarDocuments.vue';
import { useClassify } from './store';

/** How many words of each side the folded line names. */
const WORDS_IN_LINE = 3;

const props = defineProps<{
  decision: Output<'explanations.decision'> | undefined;
  similarTo?: { modelId: number; documentId: number };
}>();
const { t } = useI18n();
const store = useClassify();
const words = computed(() => wordsOf(props.decision));

const line = computed(() => {
  if (!props.decision) return t('explanation.why');
  const { top, labels, explanation } = props.decision;
  const { label } = top[0]!;
  if ('neighbours' in explanation) {
    const { neighbours } = explanation;
    const n = neighbours.filter((neighbour) => neighbour.label === label).length;
    return t('explanation.neighboursLine', { n, total: neighbours.length, label });
  }
  const clauses = sidesOf(explanation, joinLabels(labels)).map(({ label, words }) => {
    const named = words.slice(0, WORDS_IN_LINE);
    return t('explanation.wordsLine', { words: named.join(t('common.comma')), label }, named.length);
  });
  const { byName, byMeaning } = props.decision;
  // The line may be cut short, so evidence that was overruled comes last.
  const add = (key: string, { label }: Guess): void =>
    void clauses.splice(labels.includes(label) ? 0 : clauses.length, 0, t(key, { label }));
  if (byMeaning) add(`explanation.closeTo.${explanation.closeTo}`, byMeaning);
  if (byName) add('explanation.nameLine', byName);
  return clauses.join(t('explanation.semicolon')) || t('explanation.noWords');
});
</script>

<template>
  <details
    class="small"
    :open="store.showsExplanation"
    @toggle="store.showsExplanation = ($event.target as HTMLDetailsElement).open"
  >
    <summary :title="$t('explanation.why')">
      <ChevronRight :size="14" /><span class="clip">{{ line }}</span>
    </summary>
    <dl v-if="decision" class="pulls">
      <dt>{{ $t('explanation.top') }}</dt>
      <dd class="chips">
        <span v-for="guess in decision.top" :key="guess.label">
          {{ guess.label }} <span class="muted share">{{ confidence(guess.confidence) }}</span>
        </span>
      </dd>
      <template
        v-for="(guess, source) in { name: decision.byName, meaning: decision.byMeaning }"
        :key="source"
      >
        <template v-if="guess">
          <dt>{{ $t(`explanation.${source}`) }}</dt>
          <dd>
            {{ guess.label }} <span class="muted">{{ confidence(guess.confidence) }}</span>
          </dd>
        </template>
      </template>
      <WordSides v-if="words" :words="words" :label="joinLabels(decision.labels)" />
      <template v-if="words && similarTo && store.showsExplanation">
        <dt>{{ $t('explanation.similar') }}</dt>
        <dd><SimilarDocuments v-bind="similarTo" /></dd>
      </template>
    </dl>
    <KnnExplanation
      v-if="decision && 'neighbours' in decision.explanation"
      :explanation="decision.explanation"
    />
  </details>
</template>

<style scoped>
details {
  margin-top: 6px;
}
summary {
  display: flex;
  align-items: center;
  gap: 2px;
  max-width: 100%;
  margin-left: -3px;
  color: var(--muted);
}
summary:hover {
  color: var(--text);
}
[open] summary .lucide {
  rotate: 90deg;
}
.pulls {
  padding: 10px 12px;
  border-radius: 6px;
  background: var(--panel);
}
.share {
  margin-right: 8px;
}
</style>

<script setup lang="ts">
import { NInput } from 'naive-ui';
import { computed, onMounted, useTemplateRef } from 'vue';
import { firstAndOthers } from '../../shared/classes/label-sets';
import { EXPLAINED_CHARACTERS, MAX_PASTED_CHARACTERS } from '../../shared/documents';
import { classesOfRules } from '../../shared/rules/rules';
import MarkedText from '../common/documents/MarkedText.vue';
import ModelVerdict from '../common/documents/preview/ModelVerdict.vue';
import { wordsOf } from '../common/documents/preview/words';
import { unsureCertainty, type Certainty } from '../common/documents/certainty';
import { inHundred } from '../common/format';
import { call } from '../common/host';
import { useLatest } from '../common/latest';
import { useOverview } from '../common/stores/overview';
import DecisionExplanation from './DecisionExplanation.vue';
import { useClassify } from './store';

const [store, overview] = [useClassify(), useOverview()];
const field = useTemplateRef<{ focus(): void }>('field');
onMounted(() => field.value?.focus());
const result = useLatest(
  () => (store.pasted.trim() ? { text: store.pasted, revision: overview.revision } : undefined),
  async ({ text }) => ({ text, ...(await call('explanations.pasted', { text })) }),
);
const verdict = computed(() => {
  const { labels, confidence, branch, rules } = result.value!;
  return {
    label: null,
    predicted: labels[0]!,
    otherPredicted: firstAndOthers(labels).otherLabels,
    confidence,
    branch: rules ? undefined : branch,
    rules,
  };
});
const certainty = computed((): Certainty => {
  const { top, unsureCause, rules } = result.value!;
  if (rules) return { kind: classesOfRules(rules).length > 1 ? 'conflict' : 'sure' };
  if (!unsureCause) return { kind: 'sure' };
  const precision = inHundred(overview.activeModel!.forecast.precision);
  return unsureCertainty(
    { ...verdict.value, familiar: unsureCause !== 'unfamiliar', stale: unsureCause === 'stale' },
    precision,
    top,
  );
});
</script>

<template>
  <div class="halves">
    <NInput
      v-model:value="store.pasted"
      type="textarea"
      ref="field"
      :resizable="false"
      :maxlength="MAX_PASTED_CHARACTERS"
      :placeholder="$t('classify.pasteHere')"
      :input-props="{ 'aria-label': $t('classify.paste') }"
    />
    <article v-if="result" class="reading">
      <h2>{{ $t(certainty.kind === 'sure' ? 'classify.sure.name' : 'classify.unsure.name') }}</h2>
      <ModelVerdict :row="verdict" :certainty="certainty" />
      <DecisionExplanation v-if="!result.rules" :decision="result" />
      <MarkedText
        class="document-text"
        :text="result.text.slice(0, EXPLAINED_CHARACTERS)"
        :marks="result.rules ? undefined : wordsOf(result)?.marks"
      />
    </article>
    <p v-else class="hint muted">{{ $t('classify.pasteHint') }}</p>
  </div>
</template>

<style scoped>
.halves {
  padding-left: 16px;
}
.n-input {
  margin: 16px 0;
}
.hint {
  margin: auto;
  padding: 24px;
  text-align: center;
}
</style>

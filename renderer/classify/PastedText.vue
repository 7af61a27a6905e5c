<script setup lang="ts">
import { NInput } from 'naive-ui';
import { onMounted, useTemplateRef } from 'vue';
import { EXPLAINED_CHARACTERS, MAX_PASTED_CHARACTERS } from '../../shared/documents';
import { confidence } from '../common/format';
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
      <div class="actions">
        <h2 class="clip">{{ result.top[0]!.label }}</h2>
        <span class="tag" :class="result.doubt ? 'warning' : 'accent'">{{
          $t(result.doubt ? 'classify.unsure.name' : 'classify.sure.name')
        }}</span>
        <span class="small muted">{{
          $t('common.likely', { share: confidence(result.top[0]!.confidence) })
        }}</span>
      </div>
      <p v-if="result.doubt === 'unfamiliar'" class="caution small">{{ $t('common.unfamiliarText') }}</p>
      <DecisionExplanation :decision="result" :text="result.text.slice(0, EXPLAINED_CHARACTERS)" />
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

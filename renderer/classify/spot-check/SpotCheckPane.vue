<script setup lang="ts">
import { NButton } from 'naive-ui';
import { onBeforeUnmount, onMounted, shallowRef, useTemplateRef } from 'vue';
import { useI18n } from 'vue-i18n';
import type { Batch, DocumentRow } from '../../../shared/library';
import type { SpotCheckSummary } from '../../../shared/spot-check';
import DocumentBrowser from '../../common/documents/DocumentBrowser.vue';
import { useEdits, type Edit } from '../../common/documents/edits';
import DocumentBody from '../../common/documents/preview/DocumentBody.vue';
import { unsureCertainty, type CertaintyOf } from '../../common/documents/certainty';
import { call } from '../../common/host';
import { ALT_KEY } from '../../common/keyboard';
import { useDecision } from '../decision';
import SpotCheckResult from './SpotCheckResult.vue';

const props = defineProps<{ batch: Batch; check: SpotCheckSummary; modelId: number }>();
const { t } = useI18n();
const edits = useEdits();

const row = shallowRef<DocumentRow>();
const { decisionOn, suggestions } = useDecision(() => props.modelId, row);
// All are shown as guesses: knowing which are sure would sway the answers.
const certaintyOf: CertaintyOf = (shown) => unsureCertainty(shown, Infinity, decisionOn(shown.id)?.top);

const browser = useTemplateRef<{ apply(edit: Edit): unknown }>('browser');
const fitsNone = (): unknown =>
  browser.value?.apply((ids) =>
    edits.edit(call('documents.label', { ids, name: null }), () => t('spotCheck.markedNone')),
  );

function onKey(event: KeyboardEvent): void {
  if (!event.altKey || event.code !== 'Digit0' || event.repeat) return;
  event.preventDefault();
  fitsNone();
}
onMounted(() => window.addEventListener('keydown', onKey));
onBeforeUnmount(() => window.removeEventListener('keydown', onKey));
</script>

<template>
  <DocumentBrowser
    v-if="check.left"
    ref="browser"
    :query="{ in: 'check', batchId: batch.id }"
    empty-text=""
    :suggestions="suggestions"
    :certainty-of="certaintyOf"
    reviews
    @select="row = $event"
  >
    <template #notice>
      <div class="progress">
        <div class="actions">
          <strong class="number">{{
            $t('spotCheck.progress', { n: check.size - check.left, total: check.size })
          }}</strong>
          <progress class="grow" :value="check.size - check.left" :max="check.size"></progress>
          <NButton size="tiny" @click="fitsNone">{{ $t('spotCheck.fitsNone') }} · {{ ALT_KEY }}0</NButton>
        </div>
        <p class="small muted">{{ $t('spotCheck.help') }}</p>
      </div>
    </template>
    <template #default="{ document }"><DocumentBody :document="document" /></template>
  </DocumentBrowser>
  <SpotCheckResult v-else :batch="batch" :check="check" />
</template>

<style scoped>
.progress {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 4px;
  padding: 10px 12px 8px;
  border-bottom: 1px solid var(--line);
}
progress {
  width: 0;
  height: 6px;
  overflow: hidden;
  border-radius: 3px;
  appearance: none;
}
progress::-webkit-progress-bar {
  background: var(--line-soft);
}
progress::-webkit-progress-value {
  background: var(--accent);
}
</style>

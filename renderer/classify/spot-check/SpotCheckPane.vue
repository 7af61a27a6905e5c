<script setup lang="ts">
import { NButton } from 'naive-ui';
import { computed, nextTick, onBeforeUnmount, onMounted, shallowRef, useTemplateRef, watch } from 'vue';
import { useI18n } from 'vue-i18n';
import type { Batch, DocumentRow } from '../../../shared/library';
import { SPOT_CHECK_SIZE, type SpotCheckSummary } from '../../../shared/spot-check';
import DocumentBrowser from '../../common/documents/DocumentBrowser.vue';
import { useEdits, type Edit } from '../../common/documents/edits';
import DocumentBody from '../../common/documents/preview/DocumentBody.vue';
import { unsureStanding, type StandingOf } from '../../common/documents/standing';
import { count, inHundred } from '../../common/format';
import { call } from '../../common/host';
import { ALT_KEY } from '../../common/keyboard';
import { useDecision } from '../decision';
import { useClassify } from '../store';
import { useSpotCheck } from './store';

const props = defineProps<{ batch: Batch; check: SpotCheckSummary; modelId: number }>();
const { t } = useI18n();
const [store, classify, edits] = [useSpotCheck(), useClassify(), useEdits()];

const row = shallowRef<DocumentRow>();
const { decisionOn, suggestions } = useDecision(() => props.modelId, row);
// All are shown as guesses: knowing which are sure would sway the answers.
const standingOf: StandingOf = (shown) => unsureStanding(shown, Infinity, decisionOn(shown.id)?.top);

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

const measured = computed(() => (props.check.sure.checked ? props.check.sure : props.check.all));
const share = computed(() => inHundred(measured.value.right / (measured.value.checked || 1)));
const outcome = computed(() => {
  const { counts, threshold } = props.batch;
  const values = {
    n: count(counts.sure),
    total: count(counts.sure + counts.unsure),
    precision: inHundred(threshold.precision),
  };
  return t(
    counts.sure
      ? 'spotCheck.nowSure'
      : threshold.obstacle === 'too-few-examples'
        ? 'spotCheck.tooFew'
        : 'spotCheck.noneSure',
    values,
  );
});

const result = useTemplateRef<HTMLElement>('result');
watch(result, (shown) => nextTick(() => shown?.focus()));

function leave(): void {
  [store.isOpen, classify.chosenStatus] = [false, props.batch.counts.sure ? 'sure' : 'unsure'];
}
</script>

<template>
  <DocumentBrowser
    v-if="check.left"
    ref="browser"
    :query="{ in: 'check', batchId: batch.id }"
    empty-text=""
    :suggestions="suggestions"
    :standing-of="standingOf"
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
  <section v-else ref="result" class="result" tabindex="-1">
    <template v-if="measured.checked">
      <p class="muted">{{ $t(check.sure.checked ? 'spotCheck.precision' : 'spotCheck.accuracy') }}</p>
      <p class="figure number">{{ share }}%</p>
      <p>
        {{
          $t(check.sure.checked ? 'spotCheck.both' : 'spotCheck.allOnly', {
            ...check.all,
            sure: check.sure.checked,
            sureRight: check.sure.right,
          })
        }}
      </p>
    </template>
    <p v-if="batch.counts.sure + batch.counts.unsure">{{ outcome }}</p>
    <p
      v-if="batch.counts.sure && check.sure.checked && share < inHundred(batch.threshold.precision)"
      class="muted"
    >
      {{ $t('spotCheck.rough', { n: inHundred(1 / measured.checked) }) }}
    </p>
    <p v-if="check.arrivals" class="muted">
      {{ $t('spotCheck.arrivals', { n: count(check.arrivals) }, check.arrivals) }}
    </p>
    <div class="actions">
      <NButton type="primary" @click="leave">{{ $t('spotCheck.done') }}</NButton>
      <NButton v-if="batch.counts.sure + batch.counts.unsure" @click="store.start">{{
        $t('spotCheck.more', { n: Math.min(SPOT_CHECK_SIZE, batch.counts.sure + batch.counts.unsure) })
      }}</NButton>
    </div>
  </section>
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
.result {
  display: grid;
  gap: 6px;
  justify-items: center;
  max-width: 520px;
  margin: auto;
  padding: 24px;
  outline: 0;
  text-align: center;
}
.figure {
  font-size: 44px;
  font-weight: 600;
  line-height: 1.1;
}
.result .actions {
  margin-top: 14px;
}
</style>

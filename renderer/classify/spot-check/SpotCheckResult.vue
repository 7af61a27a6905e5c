<script setup lang="ts">
import { NButton } from 'naive-ui';
import { computed, nextTick, useTemplateRef, watch } from 'vue';
import { useI18n } from 'vue-i18n';
import { wilsonInterval } from '../../../shared/evaluate/intervals';
import type { Batch } from '../../../shared/library';
import { SPOT_CHECK_SIZE, type SpotCheckSummary } from '../../../shared/spot-check';
import { count, inHundred } from '../../common/format';
import { useClassify } from '../store';
import { useSpotCheck } from './store';

const props = defineProps<{ batch: Batch; check: SpotCheckSummary }>();
const { t } = useI18n();
const [store, classify] = [useSpotCheck(), useClassify()];

const measured = computed(() => (props.check.sure.checked ? props.check.sure : props.check.all));
/** A few dozen answers are shown as a count and a range, since “100%” would say too much of them. */
const range = computed(() => {
  const [least, most] = wilsonInterval(measured.value.right, measured.value.checked);
  return { least: inHundred(least), most: inHundred(most) };
});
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
  <section ref="result" class="result" tabindex="-1">
    <template v-if="measured.checked">
      <p class="muted">{{ $t(check.sure.checked ? 'spotCheck.precision' : 'spotCheck.accuracy') }}</p>
      <p class="figure number">{{ measured.right }} / {{ measured.checked }}</p>
      <p class="muted">{{ $t('spotCheck.range', range) }}</p>
      <p>{{ $t('spotCheck.all', check.all) }}</p>
    </template>
    <p v-if="batch.counts.sure + batch.counts.unsure">{{ outcome }}</p>
    <p
      v-if="batch.counts.sure && check.sure.right < batch.threshold.precision * check.sure.checked"
      class="muted"
    >
      {{ $t('spotCheck.rough') }}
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
.result {
  display: grid;
  gap: 6px;
  justify-items: center;
  max-width: 520px;
  margin: auto;
  padding: 24px;
  outline: 0;
  text-align: center;
  text-wrap: balance;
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

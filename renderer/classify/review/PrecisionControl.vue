<script setup lang="ts">
import { ref, watchEffect } from 'vue';
import { PRECISION_RANGE } from '../../../shared/threshold';
import { inHundred } from '../../common/format';
import { call } from '../../common/host';
import { useOverview } from '../../common/stores/overview';

const props = defineProps<{ precision: number }>();
const overview = useOverview();
const percent = ref(0);
const isSending = ref(false);
watchEffect(() => {
  if (!isSending.value) percent.value = inHundred(props.precision);
});

/** One change at a time, and then the latest, so that dragging cannot queue up work. */
async function send(): Promise<void> {
  if (isSending.value) return;
  isSending.value = true;
  try {
    for (let sent; sent !== percent.value; await overview.refresh())
      await call('library.setPrecision', { percent: (sent = percent.value) });
  } finally {
    isSending.value = false;
  }
}
</script>

<template>
  <label class="actions small">
    {{ $t('classify.precision') }}
    <input
      v-model.number="percent"
      type="range"
      :min="PRECISION_RANGE.least"
      :max="PRECISION_RANGE.most"
      @input="send"
    />
    <strong class="number">{{ percent }}%</strong>
  </label>
</template>

<style scoped>
input {
  width: 96px;
  accent-color: var(--accent);
}
</style>

<script setup lang="ts">
import { NButton } from 'naive-ui';
import { computed } from 'vue';
import { useI18n } from 'vue-i18n';
import type { Batch } from '../../../shared/library';
import { SPOT_CHECK_SIZE } from '../../../shared/spot-check';
import { count } from '../../common/format';
import { useSpotCheck } from './store';

const props = defineProps<{ batch: Batch }>();
const { t } = useI18n();
const store = useSpotCheck();

const line = computed((): { text: string; action?: string } | undefined => {
  const { spotCheck: check, counts, threshold } = props.batch;
  if (!counts.sure && !counts.unsure) return undefined;
  const n = SPOT_CHECK_SIZE;
  // Reviewing the whole of a small batch is no more work.
  const start = counts.sure + counts.unsure > n ? t('spotCheck.start', { n }) : undefined;
  if (!check)
    return start
      ? { text: t(threshold.obstacle ? 'spotCheck.mayUnlock' : 'spotCheck.offer'), action: start }
      : undefined;
  if (check.left)
    return { text: t('spotCheck.unfinished', { n: check.left }), action: t('spotCheck.resume') };
  if (check.arrivals)
    return { text: t('spotCheck.arrivals', { n: count(check.arrivals) }, check.arrivals), action: start };
  return {
    text: check.sure.checked ? t('spotCheck.sureLine', check.sure) : t('spotCheck.allLine', check.all),
  };
});
</script>

<template>
  <p v-if="line && !store.isOpen" class="muted">
    {{ line.text }}
    <NButton v-if="line.action" text type="primary" @click="store.start">{{ line.action }}</NButton>
  </p>
</template>

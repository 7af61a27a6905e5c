<script setup lang="ts">
import { computed } from 'vue';
import { useI18n } from 'vue-i18n';
import type { Batch } from '../../../shared/library';
import { baseName, count } from '../../common/format';
import { waitName } from './wait';

const props = defineProps<{ state: NonNullable<Batch['unattended']> }>();
const { t } = useI18n();
const values = computed(() => {
  const { into, waitMinutes } = props.state.settings;
  return { target: baseName(into), wait: waitName(waitMinutes, t) };
});
</script>

<template>
  <span class="clip" :title="state.settings.into">
    {{ $t('unattended.line', values) }}
    {{ state.takenBack ? $t('unattended.takenBack', { n: count(state.takenBack) }, state.takenBack) : '' }}
  </span>
</template>

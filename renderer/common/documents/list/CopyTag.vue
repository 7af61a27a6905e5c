<script setup lang="ts">
import { Copy, History } from '@lucide/vue';
import type { CopyMark } from '../../../../shared/copies';
import { count } from '../../format';

defineProps<{ mark: CopyMark }>();
</script>

<template>
  <span class="mark small muted" :title="$t(`copies.help.${mark.kind}`, { n: count(mark.files) })">
    <component :is="mark.kind === 'original' || mark.kind === 'copy' ? Copy : History" :size="12" />
    {{ mark.kind === 'original' ? count(mark.files) : $t(`copies.kinds.${mark.kind}`) }}
  </span>
</template>

<style scoped>
.mark {
  display: inline-flex;
  flex: none;
  align-items: center;
  gap: 3px;
  white-space: nowrap;
}
</style>

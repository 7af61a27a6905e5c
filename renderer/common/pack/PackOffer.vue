<script setup lang="ts">
// Offers the language pack where it would help. Once it is installed or turned down, or cannot run, nothing is shown, anywhere.
import { NButton } from 'naive-ui';
import { usePack } from './store';

/** `reason` says what the pack would do at this place. */
defineProps<{ reason?: string }>();
const pack = usePack();
</script>

<template>
  <div v-if="pack.isMissing && pack.mayOffer" class="meaning actions" role="status">
    <span class="grow muted">{{ reason ?? $t('pack.offer') }}</span>
    <NButton text type="primary" size="tiny" @click="pack.install()">{{ pack.action }}</NButton>
    <NButton text size="tiny" @click="pack.isDialogOpen = true">{{ $t('pack.more') }}</NButton>
    <NButton text size="tiny" @click="pack.decline">{{ $t('pack.decline') }}</NButton>
  </div>
</template>

<style scoped>
.actions {
  gap: 14px;
}
</style>

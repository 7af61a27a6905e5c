<script setup lang="ts">
// Says why some documents have no text yet, and offers the better OCR.
import { NButton } from 'naive-ui';
import { documents } from '../format';
import { usePack } from '../pack/store';
import { useScans } from '../stores/scans';

defineProps<{ scans: number }>();
const [reading, pack] = [useScans(), usePack()];
</script>

<template>
  <div v-if="scans && reading.state?.waiting" class="meaning actions">
    <span class="grow">{{
      $t(reading.isStopped ? 'scans.waiting' : 'scans.coming', { documents: documents(scans) })
    }}</span>
    <NButton
      v-if="pack.lacksOcr && pack.mayOffer"
      text
      type="primary"
      size="tiny"
      @click="pack.isDialogOpen = true"
    >
      {{ $t('scans.offer') }}
    </NButton>
    <NButton v-if="reading.isStopped" size="tiny" @click="reading.pause(false)">{{
      $t('scans.resume')
    }}</NButton>
  </div>
</template>

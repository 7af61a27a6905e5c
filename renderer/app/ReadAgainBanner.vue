<script setup lang="ts">
import { NButton } from 'naive-ui';
import { ref } from 'vue';
import { documents } from '../common/format';
import { call } from '../common/host';
import { useLatest } from '../common/latest';
import { usePack } from '../common/pack/store';
import { useJobs } from '../common/stores/jobs';
import { useOverview } from '../common/stores/overview';

const [jobs, overview, pack] = [useJobs(), useOverview(), usePack()];
/** The library for which the offer was put off. It returns at the next start. */
const putOff = ref('');
/** Counted when a library opens and when its jobs end, since only reading or a better OCR changes it. */
const outdated = useLatest(
  () => (jobs.unfinished.length || !pack.state ? undefined : overview.library.path || undefined),
  () => call('library.outdated'),
);

async function readAgain(): Promise<void> {
  await call('library.readAgain');
  outdated.value = 0;
}
</script>

<template>
  <div v-if="outdated && putOff !== overview.library.path" class="banner small" role="status">
    <span class="grow">{{ $t('readAgain.offer', { documents: documents(outdated) }) }}</span>
    <NButton text type="primary" size="small" @click="readAgain">{{ $t('readAgain.start') }}</NButton>
    <NButton text size="small" @click="putOff = overview.library.path">{{ $t('readAgain.later') }}</NButton>
  </div>
</template>

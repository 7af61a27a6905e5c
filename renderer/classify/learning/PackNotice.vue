<script setup lang="ts">
// What a batch's model has to do with the language pack, while that is not installed.
import { NButton } from 'naive-ui';
import type { Batch } from '../../../shared/library';
import { call } from '../../common/host';
import { useLatest } from '../../common/latest';
import PackOffer from '../../common/pack/PackOffer.vue';
import { usePack } from '../../common/pack/store';
import { useJobs } from '../../common/stores/jobs';
import { useOverview } from '../../common/stores/overview';
import { train } from '../../common/training';
import { useClassify } from '../store';

const props = defineProps<{ batch: Batch; modelId: number }>();
const [pack, jobs, classify, overview] = [usePack(), useJobs(), useClassify(), useOverview()];
const details = useLatest(
  () => props.modelId,
  (modelId) => call('models.details', { modelId }),
);

async function goOnWithout(): Promise<void> {
  // The batch may show an older model than the one in use, which need not use the pack.
  const inUse = await call('models.details', { modelId: overview.activeModel!.id });
  if (!inUse.usesPack || (await train())) await classify.update();
}
</script>

<template>
  <template v-if="pack.isMissing && !jobs.has('train', 'classify')">
    <div v-if="details?.usesPack" class="banner small" role="status">
      <span class="grow">{{ $t('pack.gone') }}</span>
      <NButton text type="primary" size="small" @click="pack.isDialogOpen = true">{{
        $t('pack.install')
      }}</NButton>
      <NButton text size="small" @click="goOnWithout">{{ $t('pack.goOnWithout') }}</NButton>
    </div>
    <PackOffer
      v-else-if="
        !batch.scans &&
        details?.wantsPack &&
        classify.status === 'unsure' &&
        props.batch.counts.unsure &&
        !overview.activeModel?.imported
      "
    />
  </template>
</template>

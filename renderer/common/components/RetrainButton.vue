<script setup lang="ts">
import { NButton } from 'naive-ui';
import { storeToRefs } from 'pinia';
import { count } from '../format';
import { useJobs } from '../stores/jobs';
import { useModels } from '../stores/models';
import { useOverview } from '../stores/overview';
import { train } from '../training';

/** `onTrained` runs once the new model is in use. */
const props = defineProps<{ onTrained?: () => unknown }>();
const { library } = storeToRefs(useOverview());
const [jobs, models] = [useJobs(), useModels()];

async function retrain(): Promise<void> {
  const { onTrained } = props;
  if (await train()) await onTrained?.();
}
</script>

<template>
  <NButton
    v-if="models.offersRetraining"
    secondary
    type="primary"
    :disabled="jobs.has('train')"
    @click="retrain"
  >
    {{ $t('train.retrain', { n: count(library.newLabels) }, library.newLabels) }}
  </NButton>
</template>

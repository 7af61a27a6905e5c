<script setup lang="ts">
// What the latest model did for the batch, whether it was learned in the background or trained by hand.
import { NButton } from 'naive-ui';
import { computed } from 'vue';
import { useI18n } from 'vue-i18n';
import { joinLabels } from '../../../shared/classes/label-sets';
import type { Batch, ModelSummary } from '../../../shared/library';
import { count, inHundred, nameList } from '../../common/format';
import { call } from '../../common/host';
import { useJobs } from '../../common/stores/jobs';
import { useModels } from '../../common/stores/models';
import { useOverview } from '../../common/stores/overview';
import { train } from '../../common/training';
import { useClassify } from '../store';
import { lossCauseOf, type Change } from './change';
import { useLearning } from './store';

const props = defineProps<{ batch: Batch; model: ModelSummary }>();
const { t } = useI18n();
const [learning, classify, jobs, models] = [useLearning(), useClassify(), useJobs(), useModels()];
const status = computed(() => (learning.status?.batchId === props.batch.id ? learning.status : undefined));

function changeText({ gained, lossCause }: Pick<Change, 'gained' | 'lossCause'>): string {
  if (!gained) return t('learning.same');
  const size = Math.abs(gained);
  const cause = t(`learning.lossCauses.${lossCause}`, {
    precision: inHundred(props.batch.threshold.precision),
  });
  return t(gained > 0 ? 'learning.more' : 'learning.fewer', { n: count(size), cause }, size);
}

const text = computed(() => {
  const { batch } = props;
  const { state, lesson, isLevel, lackingVectors } = status.value ?? {};
  if (props.model.staleClasses.length && batch.counts.unsure)
    return t('learning.stale', { names: nameList(props.model.staleClasses) });
  const { setback, heldBack } = batch.review;
  if (setback)
    return t('review.setback', { name: joinLabels(setback.said), trust: inHundred(setback.trust) });
  if (heldBack) return t('review.heldBack', { n: heldBack }, heldBack);
  if (state === 'ready')
    return t(
      lesson?.decisions
        ? 'learning.ready'
        : lesson?.usesPack
          ? 'learning.readyWithPack'
          : 'learning.readyAnew',
    );
  if (!state || !batch.counts.unsure) return undefined;
  if (learning.running === 'pack' && lackingVectors)
    return t('learning.encoding', { n: count(lackingVectors) });
  if (learning.running) return t(`learning.causes.${learning.running}`);
  const { change } = classify;
  // Later labels change the counts too, and what the model did is then old news.
  if (change?.batchId === batch.id && change.modelId === batch.modelId && !models.offersRetraining)
    return changeText(change);
  if (isLevel) return t('learning.level');
  if (lesson?.gained && (lesson.decisions || lesson.usesPack))
    return changeText({ ...lesson, lossCause: lesson.decisions ? lossCauseOf(batch) : 'meaning' });
  if (lesson?.decisions && lesson.changed) return t('learning.changed', { n: count(lesson.changed) });
  if (lesson?.usesPack && !lesson.decisions && !models.offersRetraining)
    return t('learning.withPack', { n: count(lesson.changed) }, lesson.changed);
  return state === 'imported' ? undefined : t('learning.idle');
});

/** One button brings the results up to date: with the model that waits, and with a new one if labels have come since. */
const action = computed(() => {
  const { state } = status.value ?? {};
  if (state === 'ready') return t('learning.show');
  const { sure, unsure } = props.batch.counts;
  const isBusy = !state || learning.running || jobs.has('train', 'classify');
  const { newLabels } = useOverview().library;
  return models.offersRetraining && sure + unsure > 0 && !isBusy
    ? t('learning.learnNow', { n: count(newLabels) }, newLabels)
    : undefined;
});

async function update(): Promise<void> {
  // A batch that is part of a sorted source is classified again by the training itself.
  const before = props.batch;
  if (status.value?.state === 'ready') {
    await learning.show();
    // Training now would wait for vectors. The model that is due for them learns the latest answers too.
    if ((await call('learning.state', { batchId: before.id })).cause === 'pack') return;
  }
  // The model that waited may not have seen the last few answers.
  if (models.offersRetraining && (await train())) await classify.classifyAgain(before);
}
</script>

<template>
  <p class="muted actions">
    <span v-if="text" class="clip" :title="text">{{ text }}</span>
    <NButton v-if="action" text type="primary" @click="update">{{ action }}</NButton>
  </p>
</template>

<style scoped>
/* It keeps its line while empty, so that the list below does not jump as it is being read. */
p {
  flex: 0 0 100%;
  gap: 4px;
  min-width: 0;
  min-height: 1.5em;
}
</style>

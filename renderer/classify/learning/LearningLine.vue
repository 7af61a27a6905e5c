<script setup lang="ts">
// Why the batch's counts have changed, or are about to. With nothing to tell, it shows its slot.
import { NButton } from 'naive-ui';
import { computed } from 'vue';
import { useI18n } from 'vue-i18n';
import { joinLabels } from '../../../shared/classes/label-sets';
import type { Batch, ModelSummary } from '../../../shared/library';
import { count, failureText, inHundred, nameList } from '../../common/format';
import { useModels } from '../../common/stores/models';
import { useClassify } from '../store';
import { lossCauseOf, mayFinish, type Change } from './change';
import { useLearning } from './store';

const props = defineProps<{ batch: Batch; model?: ModelSummary }>();
const { t } = useI18n();
const [learning, classify, models] = [useLearning(), useClassify(), useModels()];
const status = computed(() => (learning.status?.batchId === props.batch.id ? learning.status : undefined));

function changeText({ gained, lossCause }: Pick<Change, 'gained' | 'lossCause'>): string {
  const size = Math.abs(gained);
  const cause = t(`learning.lossCauses.${lossCause}`, {
    precision: inHundred(props.batch.threshold.precision),
  });
  return t(gained > 0 ? 'learning.more' : 'learning.fewer', { n: count(size), cause }, size);
}

const text = computed(() => {
  const { batch } = props;
  const { state, lesson, isLevel, lackingVectors } = status.value ?? {};
  if (props.model?.staleClasses.length && batch.counts.unsure)
    return t('learning.stale', { names: nameList(props.model.staleClasses) });
  const { setback, heldBack } = batch.review;
  if (setback)
    return t('review.setback', { name: joinLabels(setback.said), trust: inHundred(setback.trust) });
  if (heldBack) return t('review.heldBack', { n: heldBack }, heldBack);
  if (!batch.counts.sure && !batch.counts.unsure) return undefined;
  if (models.failure)
    return t('common.setting', { name: t('train.failed'), value: failureText(models.failure) });
  if (state === 'ready')
    return t(
      lesson?.decisions
        ? 'learning.ready'
        : lesson?.usesPack
          ? 'learning.readyWithPack'
          : 'learning.readyAnew',
    );
  if (learning.running === 'pack' && lackingVectors)
    return t('learning.encoding', { n: count(lackingVectors) });
  if (learning.running) return t(`learning.causes.${learning.running}`);
  const { change } = classify;
  const isOwn = change?.batchId === batch.id && change.modelId === batch.modelId;
  if (isLevel && mayFinish(batch, (isOwn && change.gained) || lesson?.gained)) return t('learning.level');
  if (!classify.isModelNews) return undefined;
  // Later labels change the counts too, and what the model did is then old news.
  if (isOwn && change.gained && !models.offersRetraining) return changeText(change);
  if (lesson?.gained && !lesson.isFirst)
    return changeText({
      ...lesson,
      lossCause: lesson.usesPack && !lesson.decisions ? 'meaning' : lossCauseOf(batch),
    });
  if (lesson?.decisions && lesson.changed && !lesson.isFirst)
    return t('learning.changed', { n: count(lesson.changed) });
  if (lesson?.usesPack && !lesson.isFirst && !lesson.decisions && !models.offersRetraining)
    return t('learning.withPack', { n: count(lesson.changed) }, lesson.changed);
  return undefined;
});

const canUpdate = computed(
  () => status.value?.state === 'ready' && props.batch.counts.sure + props.batch.counts.unsure > 0,
);
</script>

<template>
  <p class="small muted actions" role="status">
    <span v-if="text" class="clip" :title="text">{{ text }}</span>
    <slot v-else />
    <NButton v-if="canUpdate" text type="primary" size="tiny" @click="learning.show">{{
      $t('learning.show')
    }}</NButton>
  </p>
</template>

<style scoped>
/* It keeps its line while empty, so that the list below does not jump as it is being read. */
p {
  gap: 4px;
  min-width: 0;
  min-height: 1.5em;
}
</style>

<script setup lang="ts">
import { NButton } from 'naive-ui';
import { computed } from 'vue';
import { useI18n } from 'vue-i18n';
import type { Batch } from '../../../shared/library';
import { count } from '../../common/format';
import { useModels } from '../../common/stores/models';
import { useLearning } from './store';

const props = defineProps<{ batch: Batch }>();
const { t } = useI18n();
const [learning, models] = [useLearning(), useModels()];
const status = computed(() => (learning.status?.batchId === props.batch.id ? learning.status : undefined));

const text = computed(() => {
  if (!status.value) return undefined;
  const { state, lesson, isLevel } = status.value;
  if (state === 'ready') return t('learning.ready');
  if (!props.batch.counts.unsure || state === 'checking') return undefined;
  if (isLevel) return t('learning.level');
  if (learning.isRunning) return t('learning.running');
  if (!lesson?.decisions || (!lesson.changed && lesson.gained <= 0))
    return state === 'imported' ? undefined : t('learning.idle');
  const [changed, gained] = [count(lesson.changed), count(lesson.gained)];
  return t(lesson.gained > 0 ? 'learning.gained' : 'learning.changed', { changed, gained });
});
</script>

<template>
  <p class="muted clip" :title="text">
    {{ text }}
    <!-- Retraining brings new results too, and one button for that is enough. -->
    <NButton
      v-if="status?.state === 'ready' && !models.offersRetraining"
      text
      type="primary"
      @click="learning.show"
      >{{ $t('learning.show') }}</NButton
    >
  </p>
</template>

<style scoped>
/* It keeps its line while empty, so that the list below does not jump as it is being read. */
p {
  flex: 0 0 100%;
  min-height: 1.5em;
}
</style>

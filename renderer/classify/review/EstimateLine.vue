<script setup lang="ts">
// The batch's accuracy in a few words. Each class's count, and the precision asked for, are one click further.
import { NButton, NModal } from 'naive-ui';
import { computed, ref } from 'vue';
import { shownClass } from '../../../shared/classes/class-paths';
import { DRAWN_ON_REQUEST } from '../../../shared/draws';
import type { Batch } from '../../../shared/library';
import { count, documents, inHundred } from '../../common/format';
import { call } from '../../common/host';
import { useOverview } from '../../common/stores/overview';
import { useLatestOfBatch } from '../latest';
import PrecisionControl from './PrecisionControl.vue';
import { checkAtRandom } from './draw';

const props = defineProps<{ batch: Batch }>();
const estimate = useLatestOfBatch((batchId) => call('estimates.batch', { batchId }));
const isOpen = ref(false);
const overview = useOverview();
/** A model that has only a class list was tested on nothing, so its word on itself makes no headline. */
const isTested = computed(
  () => estimate.value && (estimate.value.answers || overview.activeModel?.documents),
);
const openDocuments = computed(() => props.batch.counts.sure + props.batch.counts.unsure);

const accuracy = computed(() => {
  const { estimate: share, low, high } = estimate.value!.accuracy;
  return { estimate: inHundred(share), low: Math.floor(100 * low), high: Math.ceil(100 * high) };
});

async function check(): Promise<void> {
  await checkAtRandom(props.batch.id);
  isOpen.value = false;
}
</script>

<template>
  <p class="line small muted">
    {{ isTested ? $t('review.about', accuracy) : '' }}
    <NButton text type="primary" size="tiny" @click="isOpen = true">{{ $t('review.figures') }}</NButton>
    <NModal v-model:show="isOpen" preset="card" :title="$t('review.title')" :style="{ width: '560px' }">
      <template v-if="estimate">
        <p>
          <strong class="figure number">{{ accuracy.estimate }}%</strong>
          {{ $t('review.accuracy', { documents: documents(estimate.documents) }) }}
        </p>
        <p class="muted">
          {{ $t('review.interval', accuracy) }}
          {{
            $t(estimate.answers ? 'review.byAnswers' : 'review.byTests', {
              answers: estimate.answers,
              right: estimate.right,
            })
          }}
          <template v-if="estimate.classless">{{
            $t('review.classless', { n: count(estimate.classless) })
          }}</template>
          <template v-if="batch.review.arrivals">{{
            $t('review.arrivals', { n: count(batch.review.arrivals) }, batch.review.arrivals)
          }}</template>
        </p>
        <div class="counts">
          <table class="table">
            <thead>
              <tr>
                <th>{{ $t('common.class') }}</th>
                <th v-for="column in ['shown', 'estimated', 'range']" :key="column" class="number">
                  {{ $t(`review.${column}`) }}
                </th>
              </tr>
            </thead>
            <tbody>
              <tr v-for="row in estimate.classes" :key="row.label">
                <td>{{ shownClass(row.label) }}</td>
                <td class="number muted">{{ count(row.shown) }}</td>
                <td class="number">{{ count(row.estimate) }}</td>
                <td class="number muted">{{ count(row.low) }} – {{ count(row.high) }}</td>
              </tr>
            </tbody>
          </table>
        </div>
      </template>
      <template #footer>
        <div class="actions">
          <PrecisionControl :precision="batch.threshold.precision" />
          <span class="grow" />
          <NButton v-if="openDocuments" type="primary" secondary @click="check">{{
            $t('review.check', { n: Math.min(DRAWN_ON_REQUEST, openDocuments) })
          }}</NButton>
        </div>
        <p class="small muted">{{ $t('classify.precisionHelp') }}</p>
      </template>
    </NModal>
  </p>
</template>

<style scoped>
.line {
  flex: none;
}
.figure {
  font-size: 32px;
  font-weight: 600;
}
.counts {
  max-height: calc(100vh - 380px);
  margin-top: 12px;
  overflow-y: auto;
}
th.number,
td.number {
  text-align: end;
}
</style>

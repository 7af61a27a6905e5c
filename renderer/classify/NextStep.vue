<script setup lang="ts">
import { NButton } from 'naive-ui';
import { computed } from 'vue';
import { useI18n } from 'vue-i18n';
import { MIN_MISFITS } from '../../shared/groups';
import type { Batch, ModelSummary } from '../../shared/library';
import { count, documents, inHundred } from '../common/format';
import { call } from '../common/host';
import { useJobs } from '../common/stores/jobs';
import { useOverview } from '../common/stores/overview';
import { useScans } from '../common/stores/scans';
import { useFilters } from './filters';
import { useGroups } from './groups/store';
import { nextStep } from './next-step';
import { useClassify } from './store';

type Action = [name: string, run: () => unknown];

const props = defineProps<{ batch: Batch; model?: ModelSummary }>();
const { t } = useI18n();
const [store, overview, jobs] = [useClassify(), useOverview(), useJobs()];
const [filters, groups, scans] = [useFilters(), useGroups(), useScans()];

/** The counts here are of the whole batch, so the tab opens unfiltered. */
function opening(status: 'unsure' | 'unreadable'): Action[] {
  const open = (): void => {
    filters.clear();
    store.chosenStatus = status;
  };
  return store.status === status ? [] : [[t(`batch.open.${status}`), open]];
}

/** The step in words, with a button where the screen does not show the way already. */
const next = computed((): [text: string, ...Action[]] => {
  const { batch } = props;
  const { declined } = batch.review;
  const [unsure, unreadable] = [batch.counts.unsure - declined, batch.counts.unreadable];
  const found = batch.review.mayLackClass ? (groups.found?.misfits ?? 0) : 0;
  const misfits = found >= MIN_MISFITS ? found : 0;
  const step = nextStep({
    batch,
    examples: props.model?.documents,
    isClassifying: jobs.has('classify'),
    // A scan that has just been read is classified in a moment, unasked.
    waiting: props.model && scans.state?.waiting && !scans.isStopped ? 0 : store.waiting,
    unnamedGroups: groups.waiting.length,
    misfits,
  });
  switch (step) {
    case 'unfinished':
      return [
        t('batch.unfinished', { documents: documents(store.waiting) }),
        [t('batch.goOn'), store.update],
      ];
    case 'groups':
      return [t('groups.waiting', groups.waiting.length), [t('groups.goOn'), () => (groups.isOpen = true)]];
    case 'misfits':
      return [
        t('groups.misfits', { n: count(misfits) }),
        [t('groups.findMisfits'), () => groups.find('misfits')],
        [t('review.noneMissing'), () => overview.after(call('library.setComplete', { isComplete: true }))],
      ];
    case 'needsAnswers':
      return [t('review.needsAnswers'), ...opening('unsure')];
    case 'onlyTold':
      return [t('classList.onlyTold'), ...opening('unsure')];
    case 'noneSure':
      return [t('batch.noneSure', { precision: inHundred(batch.threshold.precision) }), ...opening('unsure')];
    case 'review':
      return [t('batch.review', { n: count(unsure) }, unsure), ...opening('unsure')];
    case 'unreadable':
      return [t('batch.unreadable', { n: count(unreadable) }, unreadable), ...opening('unreadable')];
    case 'declined':
      return [t('review.declined', { n: count(declined) }, declined), ...opening('unsure')];
    case 'onlyRules':
      return [t('rules.onlyRules')];
    default:
      return [t(`batch.${step}`)];
  }
});
const actions = computed(() => next.value.slice(1) as Action[]);
</script>

<template>
  <p>
    {{ next[0] }}
    <NButton v-for="[name, run] in actions" :key="name" text type="primary" @click="run()">{{
      name
    }}</NButton>
  </p>
</template>

<style scoped>
.n-button {
  margin-right: 12px;
}
</style>
